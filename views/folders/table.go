package folders

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"boutdesk/model/folder"
	"boutdesk/model/folder/ledger"
	"boutdesk/model/roster"
	"boutdesk/printing"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

type status = folder.Status

func newFolderTable(c *ui.Context) *widgets.Table[status] {
	table := widgets.NewTable(folderColumns(c, false)...)
	table.ID = func(f status) any { return f.Number }
	table.Empty = c.T("folders.no-match")
	return table
}

// folderColumns shrinks the remarks to a sign if the room is narrow. The pane beside the list has them in full.
func folderColumns(c *ui.Context, narrow bool) []widgets.Col[status] {
	notes := widgets.Col[status]{
		Title: c.T("folders.remarks"), Grow: 1.4, Text: func(f status) string { return remarks(c, f) },
		Tone: func(status) widgets.Tone { return widgets.Warn },
	}
	if narrow {
		notes = widgets.Col[status]{Width: 30, Tone: notes.Tone, Icon: func(f status) fyne.Resource {
			if remarks(c, f) == "" {
				return nil
			}
			return theme.WarningIcon()
		}}
	}
	return []widgets.Col[status]{
		{
			Title: c.T("wall.number"), Width: 44, Align: fyne.TextAlignTrailing, Text: func(f status) string { return f.Number.String() },
			Compare: widgets.By(func(f status) roster.Number { return f.Number }),
		},
		{
			Title: c.T("wall.player"), Width: 84, Grow: 1.3, Text: func(f status) string { return f.Player.Name() },
			Compare: func(a, b status) int { return roster.Compare(a.Player.Person, b.Player.Person) },
		},
		{
			Title: c.T("folders.state"), Width: 140, Text: func(f status) string { return c.Translate(f.State) },
			Tone: stateTone, Icon: stateIcon,
			Compare: widgets.By(func(f status) int { return slices.Index(folder.States(), f.State) }),
		},
		notes,
	}
}

func stateTone(f status) widgets.Tone {
	return map[folder.State]widgets.Tone{
		folder.NotPrinted: widgets.Muted, folder.Returned: widgets.Accent, folder.Entered: widgets.Good,
	}[f.State]
}

func stateIcon(f status) fyne.Resource {
	switch f.State {
	case folder.PartlyPrinted, folder.Printed:
		return theme.DocumentPrintIcon()
	case folder.HandedOut:
		return theme.AccountIcon()
	case folder.Returned:
		return theme.FolderIcon()
	case folder.Entered:
		return theme.ConfirmIcon()
	case folder.NotPrinted:
	}
	return theme.RadioButtonIcon()
}

// remarks lists the sheets that need attention: "sheet 3 missing · sheet 1 outdated".
func remarks(c ui.Translator, f status) string {
	var parts []string
	add := func(what string, sheets []int) {
		if len(sheets) > 0 {
			parts = append(parts, c.T("folders.remark", "Count", len(sheets), "Sheets", printing.Numbers(sheets), "What", what))
		}
	}
	add(c.Translate(ledger.SheetMissing), f.Record.SheetsIn(ledger.SheetMissing))
	add(c.Translate(ledger.SheetIllegible), f.Record.SheetsIn(ledger.SheetIllegible))
	add(c.T("folders.outdated"), f.Outdated)
	return strings.Join(parts, " · ")
}
