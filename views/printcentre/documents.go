package printcentre

import (
	"boutdesk/printing"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

// listEntry is a document, or without an id the heading of its group.
type listEntry struct{ printing.Document }

func (e listEntry) isHeading() bool { return e.ID == "" }

// documentList is the catalogue under headings, which the selection passes over.
type documentList struct {
	*widgets.Table[listEntry]
	chosen int
}

func newDocumentList(c ui.Translator, onChoose func(printing.Document)) *documentList {
	list := &documentList{chosen: 1, Table: widgets.NewList(func(e listEntry) string {
		if e.isHeading() {
			return c.Translate(e.Group)
		}
		return "   " + c.Translate(e.Title())
	})}
	list.Style = func(e listEntry) widgets.RowStyle {
		if e.isHeading() {
			return widgets.RowStyle{Bold: true, Tone: widgets.Accent}
		}
		return widgets.RowStyle{}
	}
	var entries []listEntry
	for _, document := range printing.Catalogue() {
		if len(entries) == 0 || entries[len(entries)-1].Group != document.Group {
			entries = append(entries, listEntry{printing.Document{Group: document.Group}})
		}
		entries = append(entries, listEntry{document})
	}
	list.SetRows(entries)
	// Without a size the list would scroll its first heading out of view.
	list.Resize(list.MinSize())
	list.Select(list.chosen)
	list.OnSelect = func(e listEntry) {
		switch index := list.Index(); {
		case e.isHeading() && index > 0 && index == list.chosen-1:
			list.Select(index - 1)
		case e.isHeading():
			list.Select(index + 1)
		case index != list.chosen:
			list.chosen = index
			onChoose(e.Document)
		}
	}
	return list
}

func (l *documentList) document() printing.Document { return l.Rows()[l.chosen].Document }
