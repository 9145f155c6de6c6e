package history

import (
	"context"

	"boutdesk/model/journal"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

// copyState says in a few words how the second copy stands.
func copyState(c *ui.Context) (string, widgets.Tone) {
	status := c.Desk.Backups().SecondCopy()
	text := c.Translate(status.Message(c.Desk.Now()))
	switch {
	case status.Folder == "":
		return c.T("history.copy.unset"), widgets.Warn
	case status.Err != nil:
		return text, widgets.Warn
	}
	return text, widgets.Good
}

// ShowSecondCopy says how the second copy stands, and lets the desk name its folder.
func ShowSecondCopy(c *ui.Context) {
	status := c.Desk.Backups().SecondCopy()
	body := widgets.Column(widgets.NewParagraph(c.T("history.copy.about")), widgets.NewBanner(copyState(c)))
	if status.Path != "" {
		body.Add(widgets.NewParagraph(c.T("copy.last", "Path", status.Path, "When", journal.When(status.At))))
	}
	if status.Err != nil {
		body.Add(widgets.NewParagraph(c.T("history.copy.retrying", "Problem", status.Err)))
	}
	dialog := &ui.Dialog{Title: c.T("history.copy.title"), Body: body, Width: 600, OK: c.T("history.copy.choose"), Cancel: c.T("ui.close")}
	dialog.Then = func() { chooseSecondFolder(c) }
	if status.Folder != "" {
		dialog.Extra = append(dialog.Extra, widgets.NewButton(c.T("history.copy.stop"), func() {
			dialog.Close()
			c.Tasks.Run(dialog.Title, setSecondFolder(c, ""), func() { c.Toasts.Success(c.T("history.copy.stopped")) })
		}))
	}
	c.Dialogs.Show(dialog)
}

func setSecondFolder(c *ui.Context, folder string) ui.Work {
	return func(context.Context, func(int, int)) error { return c.Desk.Backups().SetSecondFolder(folder) }
}

func chooseSecondFolder(c *ui.Context) {
	var picker *ui.Dialog
	picker = c.Files.PickFolder(c.T("history.copy.pick"), func(folder string) error {
		return picker.Run(setSecondFolder(c, folder), func() {
			c.Toasts.Success(c.T("history.copy.made", "Path", c.Desk.Backups().SecondCopy().Path))
		})
	})
}
