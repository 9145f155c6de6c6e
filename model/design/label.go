package design

import (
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

var (
	sizeMark  = regexp.MustCompile(`(?i)(?::SIZE)?:(\d[\d.]*)$|\(([\d.]+) tons?\)$`)
	shotsMark = regexp.MustCompile(`(?i):Shots(\d+)#?$`)
)

func parseLabel(text string) label {
	l := label{name: strings.TrimSpace(text)}
	for l.cutMark() {
		l.name = strings.TrimSpace(l.name)
	}
	return l
}

// cutMark takes one mark off the name's end, and reports whether there was one.
func (l *label) cutMark() bool {
	at := strings.LastIndexAny(l.name, "(:")
	if at < 1 {
		return false
	}
	switch strings.ToLower(l.name[at:]) {
	case "(r)":
		l.rear = true
	case "(t)", "(st)", "(pt)":
		l.turret = true
	case "(armored)":
		l.armoured = true
	case "(omnipod)", ":omni", "(split)", "(fl)", "(fr)", "(rl)", "(rr)":
	default:
		return l.cutNumber()
	}
	l.name = l.name[:at]
	return true
}

func (l *label) cutNumber() bool {
	const longestMark = 24 // keeps the search short however long the name is
	tail := l.name[max(0, len(l.name)-longestMark):]
	if m := shotsMark.FindStringSubmatch(tail); m != nil {
		shots, _ := strconv.Atoi(m[1]) // too long a number gives the highest int
		l.name, l.shots = strings.TrimSuffix(l.name, m[0]), min(shots, maxShots)
		return true
	}
	if m := sizeMark.FindStringSubmatch(tail); m != nil {
		size, err := strconv.ParseFloat(m[1]+m[2], 64)
		if err == nil {
			l.name, l.size = strings.TrimSuffix(l.name, m[0]), min(size, maxSize)
		}
		return err == nil
	}
	return false
}
