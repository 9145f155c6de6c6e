package mainround

import (
	"strings"

	"fyne.io/fyne/v2"

	"boutdesk/model/knockout"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

// checklist words the cells of the selection's list.
type checklist struct{ ui.Translator }

// checkRow is one player's line of the checklist.
type checkRow struct {
	knockout.Folder
	suspicions []knockout.Suspicion
}

// mark is a cell of the checklist.
type mark struct {
	text string
	tone widgets.Tone
}

func markColumn(title string, width, grow float32, of func(checkRow) mark) widgets.Col[checkRow] {
	return widgets.Col[checkRow]{
		Title: title, Width: width, Grow: grow,
		Text: func(r checkRow) string { return of(r).text },
		Tone: func(r checkRow) widgets.Tone { return of(r).tone },
		Icon: func(r checkRow) fyne.Resource {
			if tone := of(r).tone; tone != widgets.Muted && tone != widgets.Normal {
				return tone.Icon()
			}
			return nil
		},
	}
}

func (c checklist) logMark(r checkRow) mark {
	switch {
	case r.Carried:
		return mark{c.T("mainround.selection.carried"), widgets.Muted}
	case r.Late > 0:
		return mark{knockout.TimeOfDay(r.Log.HandedIn), widgets.Bad}
	case !r.Log.HandedIn.IsZero():
		return mark{knockout.TimeOfDay(r.Log.HandedIn), widgets.Good}
	case r.Log.Typed:
		return mark{c.T("mainround.selection.no-time"), widgets.Warn}
	}
	return mark{"–", widgets.Muted}
}

func (c checklist) lineUpMark(r checkRow) mark {
	switch {
	case r.Legal():
		return mark{c.Translate(r.LineUpWords()), widgets.Good}
	case r.Log.Typed:
		return mark{c.T("mainround.selection.illegal", "Numbers", knockout.FormatLineUp(r.Log.LineUp)), widgets.Bad}
	case r.Log.IsIn() && !r.Out():
		return mark{c.T("mainround.selection.to-type"), widgets.Normal}
	}
	return mark{"–", widgets.Muted}
}

func (c checklist) readyMark(r checkRow) mark {
	if r.Log.Ready {
		return mark{c.T("mainround.yes"), widgets.Good}
	}
	return mark{"–", widgets.Muted}
}

func (c checklist) noteMark(r checkRow) mark {
	switch {
	case r.Out():
		return mark{c.Translate(r.Exit.Ground.Outcome()), widgets.Bad}
	case len(r.suspicions) > 0:
		return mark{describeSuspicions(c, r.suspicions), widgets.Warn}
	case r.Opponent.Out():
		return mark{c.T("mainround.selection.walkover"), widgets.Muted}
	}
	return mark{"", widgets.Muted}
}

func describeSuspicions(t ui.Translator, suspicions []knockout.Suspicion) string {
	return strings.Join(ui.TranslateAll(t, suspicions), "; ")
}
