package recordsheet

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"boutdesk/assets/armoury"
	"boutdesk/model/design"
	"boutdesk/model/unit"
	"boutdesk/printing/page"
)

// bin is ammunition that is ticked off together. A 'Mech's bins stay apart,
// because one that explodes does damage by the shots left in it.
type bin struct {
	letter, name, where string
	shots               int
}

// binLetter tells apart the bins of a 'Mech, in its slots and in its list.
func (d drawer) binLetter(mount int) string {
	n := len(unit.Unit{Equipment: d.Equipment[:mount]}.Mounts(unit.Ammo))
	letter := string(rune('A' + n%26))
	if n >= 26 {
		letter += strconv.Itoa(n/26 + 1)
	}
	return letter
}

// bins has the ammunition, and the weapons that hold their own shots.
func (d drawer) bins() []bin {
	var bins []bin
	for i, m := range d.Equipment {
		b := bin{name: m.Name, shots: m.OwnShots()}
		if m.Kind != unit.Ammo && b.shots == 0 {
			continue
		}
		if m.Trooper > 0 {
			b.where = d.loc.Say(unit.Trooper(m.Trooper))
		} else if d.kind.CriticalSlots {
			b.where = d.short(m.Location)
		}
		if d.kind.CriticalSlots && m.Kind == unit.Ammo {
			b.letter = d.binLetter(i)
		}
		if same := slices.IndexFunc(bins, func(o bin) bool { return o.letter == b.letter && o.name == b.name && o.where == b.where }); same >= 0 {
			bins[same].shots += b.shots
		} else {
			bins = append(bins, b)
		}
	}
	return bins
}

func (b bin) label() string {
	return page.Dotted(b.letter, strings.TrimSpace(fmt.Sprintf("%s (%d) %s", b.name, b.shots, b.where)))
}

// shotRun is the part of a bin's boxes that is on one line. Only its first run has the label.
type shotRun struct {
	x, labelWidth float64
	label         string
	shots         int
}

// shotBoxes lays out the boxes of bins in lines.
type shotBoxes struct {
	width, side float64
	style       page.Style
	// labelWidth is common to all bins, so that their boxes line up. Without it they run on like words.
	labelWidth float64
	lines      [][]shotRun
	x          float64
}

const shotGroupGap = 0.7

func (s *shotBoxes) widthOf(shots int) float64 {
	return float64(shots)*s.side + float64((shots-1)/group)*shotGroupGap
}

// fitting is how many of the shots fit from x to the end of the line: all, or whole groups.
func (s *shotBoxes) fitting(x float64, shots int) int {
	if x+s.widthOf(shots) <= s.width {
		return shots
	}
	return group * max(0, int((s.width-x+shotGroupGap)/(group*s.side+shotGroupGap)))
}

func (s *shotBoxes) ownLabelWidth(b bin) float64 { return min(s.style.Width(b.label())+1, 0.5*s.width) }

func (s *shotBoxes) add(b bin) {
	run := shotRun{x: s.x + gap, labelWidth: s.ownLabelWidth(b), label: b.label()}
	least := min(b.shots, group)
	if s.labelWidth > 0 {
		if run.labelWidth, least = s.labelWidth, b.shots; run.x <= s.width/2 {
			run.x = s.width / 2
		} else {
			run.x = s.width
		}
	}
	newLine := len(s.lines) == 0 || run.x+run.labelWidth+s.widthOf(least) > s.width
	for left := b.shots; left > 0 || run.label != ""; left -= run.shots {
		if newLine {
			s.lines, run.x = append(s.lines, nil), 0
		}
		run.shots = s.fitting(run.x+run.labelWidth, left)
		s.lines[len(s.lines)-1] = append(s.lines[len(s.lines)-1], run)
		s.x = run.x + run.labelWidth + s.widthOf(run.shots)
		run.label, run.labelWidth, newLine = "", s.labelWidth, true
	}
}

func (s *shotBoxes) draw(c *page.Canvas, line page.Rect, run shotRun) {
	line.CutLeft(run.x)
	c.Text(line.CutLeft(run.labelWidth), run.label, s.style)
	c.Tagged("shots", func() {
		for i := range run.shots {
			c.Rect(line.CutLeft(s.side).Centred(s.side, s.side), page.Pen{Width: pipPen.Width})
			if i%group == group-1 {
				line.CutLeft(shotGroupGap)
			}
		}
	})
}

// protection has a bin of points for each shield and each piece of modular armour.
func (d drawer) protection() []bin {
	var bins []bin
	for _, m := range d.Equipment {
		p := design.ProtectionOf(armoury.Table().Find(m.Item))
		if p.PerHit > 0 {
			m.Name = d.loc.T("recordsheet.shield", "Name", m.Name, "Damage", p.PerHit)
		}
		if p.Points > 0 {
			bins = append(bins, bin{name: m.Name, where: d.short(m.Location), shots: p.Points})
		}
	}
	return bins
}

// ammunition has a box for every shot, and for every point that a shield or modular armour takes.
func (d drawer) ammunition(width float64, how density) []page.Block {
	return append(binBoxes(d.loc.T("recordsheet.ammunition"), d.bins(), width, how), binBoxes(d.loc.T("recordsheet.protection"), d.protection(), width, how)...)
}

func binBoxes(title string, bins []bin, width float64, how density) []page.Block {
	if len(bins) == 0 {
		return nil
	}
	s := &shotBoxes{width: width, side: how.box, style: page.Style{Size: min(how.size, 7), Bold: true}}
	if !how.packed {
		for _, b := range bins {
			s.labelWidth = max(s.labelWidth, s.ownLabelWidth(b))
		}
	}
	for _, b := range bins {
		s.add(b)
	}
	blocks := []page.Block{subheading(title)}
	for i, line := range s.lines {
		if opensBin := line[0].label != ""; opensBin && i > 0 && !how.packed {
			blocks = append(blocks, page.Space(0.6*(how.box-smallestPip)))
		}
		blocks = append(blocks, page.Drawing{Height: s.side + 0.6, Draw: func(c *page.Canvas, r page.Rect) {
			for _, run := range line {
				s.draw(c, r, run)
			}
		}})
	}
	return append(blocks, page.Space(1))
}

// subheading opens a part of a panel.
func subheading(title string) page.Block {
	return page.Drawing{Height: slotHeading, Draw: func(c *page.Canvas, r page.Rect) { drawSubheading(c, r, title, "") }}
}
