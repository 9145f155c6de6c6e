package app

import (
	"path/filepath"
	"strings"
	"time"

	"boutdesk/app/store"
	"boutdesk/model/message"
	"boutdesk/model/rules"
	"boutdesk/model/tournament"
	"boutdesk/printing/page"
)

// NewEvent returns an empty event with the default settings and a code of its
// own, ready for Create. Without a name it is called after its file.
func NewEvent(path, name string, o Options) (*tournament.Event, error) {
	e := tournament.New("", NewCode(o.OrSystem().Seed()))
	details := e.Details
	if details.Name = name; strings.TrimSpace(name) == "" {
		details.Name = strings.TrimSuffix(filepath.Base(path), Extension)
	}
	return e, e.ChangeDetails(details)
}

// NewCode derives from a seed the code that tells an event's sheets from those of others.
func NewCode(seed uint64) int { return 1 + int(seed%tournament.MaxCode) }

// ChangeDetails sets the event's name, date, place and paper.
func (d *Desk) ChangeDetails(details tournament.Details) error {
	return d.Do(func(e *tournament.Event) (Action, error) {
		before := e.Details
		err := e.ChangeDetails(details)
		return Action{Kind: "details-changed", What: message.New("did.changed", "Changes", detailChanges(before, e.Details))}, err
	})
}

func detailChanges(from, to tournament.Details) (changes []message.Message) {
	day := func(t time.Time) string {
		if t.IsZero() {
			return ""
		}
		return t.Format(time.DateOnly)
	}
	for _, detail := range []struct{ key, from, to string }{
		{"did.detail.name", from.Name, to.Name},
		{"did.detail.date", day(from.Date), day(to.Date)},
		{"did.detail.last_day", day(from.LastDay), day(to.LastDay)},
		{"did.detail.place", from.Place, to.Place},
		{"did.detail.paper", string(from.Paper), string(to.Paper)},
		{"did.detail.t3", from.T3Number, to.T3Number},
	} {
		if detail.from != detail.to {
			changes = append(changes, textChange(message.New(detail.key), detail.from, detail.to))
		}
	}
	if from.Fee != to.Fee {
		changes = append(changes, message.New("setting.changed", "Setting", message.New("did.detail.fee"), "From", from.Fee, "To", to.Fee))
	}
	if from.Logo != to.Logo {
		changes = append(changes, message.New("did.detail.logo"))
	}
	return changes
}

func textChange(what message.Source, from, to string) message.Message {
	return message.New("did.text_change", "What", what, "From", from, "To", to)
}

// ChangeSettings applies new settings, as far as the state of the event allows.
func (d *Desk) ChangeSettings(next rules.Settings) error {
	return d.Do(func(e *tournament.Event) (Action, error) {
		former := e.Settings
		err := e.ChangeSettings(next)
		return Action{Kind: "settings-changed", What: message.New("did.changed", "Changes", former.Changes(e.Settings))}, err
	})
}

// SetLogo copies a picture into the event, for the head of every document.
func (d *Desk) SetLogo(path string) error {
	data, err := store.ReadAtMost(path, MaxAttachmentSize+1)
	if err != nil {
		return message.New("event.logo.unreadable", "Path", path)
	}
	details := d.Event().Details
	if len(data) <= MaxAttachmentSize {
		if _, err := page.NewPicture(data); err != nil {
			return message.New("event.logo.refused", "File", filepath.Base(path), "Cause", err)
		}
	}
	if details.Logo, err = d.Attach(data); err != nil {
		return err
	}
	return d.ChangeDetails(details)
}
