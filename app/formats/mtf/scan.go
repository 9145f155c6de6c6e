package mtf

import (
	"slices"
	"strings"

	"boutdesk/model/design"
	"boutdesk/model/equipment"
	"boutdesk/model/unit"
)

// file is a text taken apart, and the design that is read from it.
type file struct {
	*design.Design
	// fields are found by their normalized keys.
	fields map[string]field
	slots  map[unit.Location][]string
	// open is the location whose slots are being read.
	open unit.Location
}

type field struct {
	value string
	line  int
}

var headings = map[string]unit.Location{
	"head": unit.Head, "centertorso": unit.CentreTorso, "centretorso": unit.CentreTorso,
	"lefttorso": unit.LeftTorso, "righttorso": unit.RightTorso, "leftarm": unit.LeftArm, "rightarm": unit.RightArm,
	"leftleg": unit.LeftLeg, "rightleg": unit.RightLeg,
	"frontleftleg": unit.FrontLeftLeg, "frontrightleg": unit.FrontRightLeg,
	"rearleftleg": unit.RearLeftLeg, "rearrightleg": unit.RearRightLeg,
}

const (
	// paddedSlots is the length to which files pad a head's or a leg's list.
	paddedSlots = 12
	longestKey  = 32
)

func (f *file) text(key string) string { return f.fields[equipment.Normalize(key)].value }

func scan(text string) *file {
	f := &file{Design: design.New(), fields: make(map[string]field, 48), slots: map[unit.Location][]string{}}
	var unlabelled []string // the keys of the lines that follow an old file's version
	number := 0
	for line := range strings.Lines(text) {
		number++
		line = strings.TrimSpace(line)
		if strings.HasPrefix(line, "#") {
			continue
		}
		key, value := cutKey(line)
		switch at, isHeading := headings[key]; {
		case isHeading && value == "" && f.slots[at] == nil:
			f.open, f.slots[at] = at, make([]string, 0, paddedSlots)
		case f.takeSlot(line, key):
		case len(unlabelled) > 0 && !slices.Contains(keysAfterName, key):
			if line != "" {
				f.fields[unlabelled[0]], unlabelled = field{line, number}, unlabelled[1:]
			}
		case key == "version" && len(f.fields) == 0:
			unlabelled = []string{"chassis", "model"}
		case key == "nocrit":
			name, _, _ := strings.Cut(value, ":")
			f.Slotless = append(f.Slotless, name)
		case key != "":
			unlabelled = nil
			if _, seen := f.fields[key]; !seen { // later ones are prose
				f.fields[key] = field{value, number}
			}
		}
	}
	return f
}

// keysAfterName can follow an old file's unlabelled name, which may itself hold a colon.
var keysAfterName = []string{"chassis", "clanname", "model", "mulid", "config", "techbase", "generator", "uuid"}

func cutKey(line string) (key, value string) {
	before, after, found := strings.Cut(line, ":")
	if !found || len(before) > longestKey {
		return "", ""
	}
	return equipment.Normalize(before), strings.TrimSpace(after)
}

// takeSlot adds the line to the open location, unless its list has ended.
func (f *file) takeSlot(line, key string) bool {
	if f.open == "" {
		return false
	}
	names := f.slots[f.open]
	isField := key != "" && !strings.Contains(strings.ToUpper(line), ":SIZE:") && !strings.HasPrefix(key, "commsgear")
	switch {
	case len(names) == paddedSlots, isField, line == "" && len(names) >= f.open.SlotCount():
		f.open = ""
		return false
	case line == "":
		return true
	}
	if word := strings.Trim(line, "- "); strings.EqualFold(word, "empty") || strings.EqualFold(word, "roll again") {
		line = ""
	}
	f.slots[f.open] = append(names, line)
	return true
}
