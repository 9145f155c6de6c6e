package mainround

import (
	"strings"
	"time"

	"boutdesk/model/knockout"
	"boutdesk/model/message"
	"boutdesk/model/sheetcode"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

// stamp never opens a dialog, as the next log is already on its way.
func (s *screen) stamp(c knockout.Corner) {
	if err := s.Desk.StampLog(c.Bout.Round, c.ID); err != nil {
		s.Toasts.Warn(s.ErrorText(err))
		return
	}
	s.Nav.Sync()
	c, _ = s.bracket.Corner(c.Bout.Round, c.ID)
	if c.Late > 0 {
		s.Toasts.Warn(c.Name + ": " + describeSuspicions(s, s.bracket.Suspicions(c, s.Desk.Now())))
	} else {
		s.Toasts.Success(s.T("mainround.selection.stamped", "Player", c.Name, "Time", knockout.TimeOfDay(c.Log.HandedIn)))
	}
}

func (s *screen) correctStamp(c knockout.Corner) {
	signal, _ := s.bracket.Signal(c.Bout.Round)
	when, reason := widgets.NewEntry(knockout.TimeOfDay(signal.Deadline)), widgets.NewEntry("")
	if !c.Log.HandedIn.IsZero() {
		when.SetText(knockout.TimeOfDay(c.Log.HandedIn))
	}
	when.OnEnter = func() { s.Focus.Set(reason) }
	s.Dialogs.Show(&ui.Dialog{
		Title: s.T("mainround.time.title", "Player", c.Name), OK: s.T("mainround.save"), OnScan: s.stampInDialog,
		Body: widgets.Form(
			widgets.Field{Label: s.T("mainround.time.label"), Control: when, Hint: s.T("mainround.time.hint", "Deadline", knockout.TimeOfDay(signal.Deadline))},
			widgets.Field{Label: s.T("mainround.reason"), Control: reason},
		),
		OnOK: func() (err error) {
			var at time.Time
			if strings.TrimSpace(when.Text) != "" {
				if at, err = signal.ParseTime(when.Text); err != nil {
					return when.WrapError(err)
				}
			}
			return wrapReasonError(reason, s.Desk.CorrectStamp(c.Bout.Round, c.ID, at, reason.Text))
		},
	})
}

// stampInDialog takes a log that is scanned while the desk is busy with another.
func (s *screen) stampInDialog(text string) {
	code, err := sheetcode.ParseFor(s.Event().Details.Code, text)
	if err == nil && !code.IsLineUpLog() {
		err = message.New("ui.scan-in-dialog")
	}
	var folder knockout.Folder
	if err == nil {
		folder, err = s.Desk.MainFolder(code)
	}
	if err != nil {
		s.Toasts.Warn(s.ErrorText(err))
		return
	}
	s.stamp(folder.Corner)
}
