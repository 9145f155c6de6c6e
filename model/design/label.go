package design

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"
)

// label is a slot's or a piece's name, with the marks at its end taken off.
type label struct {
	name                   string
	rear, turret, armoured bool
	size                   float64
	// shots replaces a full bin's, if it is above 0.
	shots int
}

const (
	maxSize  = 1000
	maxShots = 2000
)

// mark matches one mark at a name's end. Its groups are a word, a number of shots, and a size in either form.
var mark = regexp.MustCompile(`(?i)(?:\((r|t|st|pt|armored|omnipod|split|fl|fr|rl|rr)\)|:omni|:shots(\d+)#?|(?::size)?:(\d+\.?\d*)|\((\d*\.?\d+) tons?\))$`)

func parseLabel(text string) label {
	const longestMark = 24 // keeps the search short however long the name is
	l := label{name: strings.TrimSpace(text)}
	for strings.LastIndexAny(l.name, "(:") > 0 {
		m := mark.FindStringSubmatch(l.name[max(0, len(l.name)-longestMark):])
		if m == nil {
			break
		}
		l.name = strings.TrimSpace(strings.TrimSuffix(l.name, m[0]))
		shots, _ := strconv.Atoi(m[2]) // too long a number gives the highest int
		size, _ := strconv.ParseFloat(m[3]+m[4], 64)
		l.shots, l.size = min(cmp.Or(shots, l.shots), maxShots), min(cmp.Or(size, l.size), maxSize)
		switch strings.ToLower(m[1]) {
		case "r":
			l.rear = true
		case "t", "st", "pt":
			l.turret = true
		case "armored":
			l.armoured = true
		}
	}
	return l
}
