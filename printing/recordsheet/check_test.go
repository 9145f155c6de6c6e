package recordsheet

import (
	"math"
	"slices"
	"strings"
	"testing"

	"boutdesk/assets/armoury"
	"boutdesk/assets/glossary"
	"boutdesk/assets/locale"
	"boutdesk/model/design"
	"boutdesk/model/rules"
	"boutdesk/model/unit"
	"boutdesk/printing/page"
	"boutdesk/printing/papertest"
)

func options(paper page.Size, language locale.Language) Options {
	return Options{Paper: paper, Locale: locale.For(language), Settings: rules.DefaultSettings()}
}

var sampleHead = page.Head{Badge: "07", Owner: "Player 07 · bout 2 · sheet 4 of 9", Event: "Championship\n14 Mar 2026", Code: "X123000704"}

func pagesOf(t testing.TB, entry unit.Entry, o Options) []page.Page {
	t.Helper()
	sheet, err := New(entry, o)
	if err != nil {
		t.Fatal(err)
	}
	return sheet.Pages(sampleHead)
}

// checkSheet holds a unit's sheet against all that a sheet promises, and returns its pages.
func checkSheet(t *testing.T, u unit.Unit, o Options) []page.Page {
	t.Helper()
	fail := func(format string, args ...any) {
		t.Helper()
		t.Errorf("%s on %v in %s: "+format, append([]any{u.Name(), o.Paper, o.Locale.Language()}, args...)...)
	}
	pages := pagesOf(t, unit.NewEntry(u), o)
	u = translated(u, glossary.For(o.Locale.Language()))
	var all page.Marks
	for _, p := range pages {
		marks := page.Trace(p)
		for _, fault := range append(papertest.Faults(marks, p.Size), pipFaults(marks)...) {
			fail("%s", fault)
		}
		all = append(all, marks...)
	}
	for _, m := range all.Of(page.TextMark) {
		if m.Size < page.FloorSize-0.01 {
			fail("%q is set in %.1f pt", m.Text, m.Size)
		}
	}
	pips := all.Of(page.CircleMark)
	for _, section := range u.Sections {
		if u.Platoon != nil {
			if boxes := len(all.Tagged("troopers").Of(page.TextMark)); boxes != section.Structure {
				fail("%d boxes for %d troopers", boxes, section.Structure)
			}
			continue
		}
		for _, on := range []layer{armour, rear, structure} {
			tag := plate{at: section.Location, layer: on}.tag()
			checkPlate(all.Tagged(tag), tag, on.points(section), fail)
		}
		checkSlots(all.Tagged("slots/"+string(section.Location)).Text(), u, section, o.Locale, fail)
	}
	if sinks := len(pips.Tagged("heat-sinks")); u.Descriptor().TracksHeat && sinks != u.HeatSinks.Count {
		fail("%d pips for %d heat sinks", sinks, u.HeatSinks.Count)
	}
	if u.Descriptor().Hits == unit.MechHits && o.Settings.FollowsTotalWarfare() && !strings.Contains(all.Tagged("hit-locations").Text(), "12") {
		fail("the hit locations are missing")
	}
	checkEquipment(all, u, fail)
	return pages
}

type failure func(format string, args ...any)

func squeeze(text string) string { return strings.ReplaceAll(page.Clean(text), " ", "") }

func checkPlate(marks page.Marks, tag string, points int, fail failure) {
	pips := marks.Of(page.CircleMark)
	if len(pips) != points {
		fail("%s has %d pips for %d points", tag, len(pips), points)
	}
	for _, pip := range pips {
		holds := func(outline page.Mark) bool { return clearance(outline.Outline, pip.Box.Centre()) > pip.Box.W/2+0.3 }
		if !slices.ContainsFunc(marks.Of(page.ShapeMark), holds) {
			fail("%s has a pip on or beyond its outline at %.1f", tag, pip.Box)
			return
		}
	}
}

// clearance is a point's distance from an outline, and negative outside it.
func clearance(outline []page.Point, p page.Point) float64 {
	least, sign := math.Inf(1), -1.0
	for i, a := range outline {
		b := outline[(i+1)%len(outline)]
		dx, dy := b.X-a.X, b.Y-a.Y
		if (a.Y > p.Y) != (b.Y > p.Y) && p.X < a.X+(p.Y-a.Y)*dx/dy {
			sign = -sign
		}
		along := max(0, min(1, ((p.X-a.X)*dx+(p.Y-a.Y)*dy)/(dx*dx+dy*dy+1e-12)))
		x, y := a.X+along*dx-p.X, a.Y+along*dy-p.Y
		least = min(least, x*x+y*y)
	}
	return sign * math.Sqrt(least)
}

// pipFaults finds a pip that is too small, or touches another or a text.
func pipFaults(marks page.Marks) []string {
	pips, texts := marks.Of(page.CircleMark), marks.Of(page.TextMark)
	for i := range pips {
		pip := &pips[i]
		if pip.Box.W < 2-1e-9 {
			return []string{pip.Tag + " has pips under 2 mm"}
		}
		a := pip.Box.Centre()
		for j := range i {
			b, reach := pips[j].Box.Centre(), (pip.Box.W+pips[j].Box.W)/2+pipPen.Width
			if (a.X-b.X)*(a.X-b.X)+(a.Y-b.Y)*(a.Y-b.Y) <= reach*reach {
				return []string{pip.Tag + " has pips that touch"}
			}
		}
		for j := range texts {
			if pip.Box.Overlaps(texts[j].Box) {
				return []string{pip.Tag + " has a pip under " + texts[j].Text}
			}
		}
	}
	return nil
}

// checkSlots wants every slot's name, in order.
func checkSlots(text string, u unit.Unit, section unit.Section, loc *locale.Locale, fail failure) {
	rest := squeeze(text)
	for i, slot := range section.Slots {
		name := slot.Name
		switch {
		case slot.Empty():
			name = loc.T("recordsheet.roll-again")
		case slot.System != "":
			name = loc.Say(slot.System)
		case slot.Mount > 0 && u.Equipment[slot.Mount-1].Kind == unit.Ammo:
			name = u.Equipment[slot.Mount-1].Name
		}
		at := strings.Index(rest, squeeze(name))
		if short := strings.Index(rest, squeeze(abbreviations.Replace(name))); at < 0 || short >= 0 && short < at {
			at = short
		}
		if at < 0 {
			fail("slot %d of %s lacks %q", i+1, section.Location, name)
			return
		}
		rest = rest[at+1:]
	}
}

func checkEquipment(marks page.Marks, u unit.Unit, fail failure) {
	list, shots := squeeze(marks.Tagged("equipment").Text()), 0
	for _, m := range u.Equipment {
		if m.Kind != unit.Fitting && !strings.Contains(list, squeeze(m.Name)) {
			fail("the list lacks %q", m.Name)
		}
		shots += m.OwnShots() + design.ProtectionOf(armoury.Table().Find(m.Item)).Points
	}
	if boxes := len(marks.Tagged("shots")); boxes != shots {
		fail("%d boxes for %d shots", boxes, shots)
	}
}
