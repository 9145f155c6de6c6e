package exchange

import (
	"bytes"
	"cmp"
	"encoding/json"
	"io"
	"maps"
	"os"
	"path/filepath"

	"boutdesk/app"
	"boutdesk/app/formats/eventjson"
	"boutdesk/app/store"
	"boutdesk/model/message"
	"boutdesk/model/roster"
	"boutdesk/model/tournament"
	"boutdesk/model/xslices"
	"boutdesk/printing/page"
)

// WriteJSON writes the whole event, with its log and attachments, as JSON.
func WriteJSON(d *app.Desk, w io.Writer) error {
	contents, err := d.Contents()
	if err != nil {
		return err
	}
	return eventjson.Write(w, contents)
}

// ImportedEvent is an event that has been read from JSON and checked, but has no file yet.
type ImportedEvent struct{ contents store.Contents }

// Create writes the event to a new file. It never overwrites one.
func (e *ImportedEvent) Create(path string) error { return store.Create(path, e.contents) }

// ReadJSON reads what WriteJSON wrote.
func ReadJSON(source string, o app.Options) (*ImportedEvent, error) {
	o = o.OrSystem()
	c, err := decodeJSON(source)
	if err != nil {
		return nil, err
	}
	cleanNames(c.Event)
	check := func(e *tournament.Event) error { return cmp.Or(e.CheckConsistency(), checkAttached(e, c.Attachments)) }
	if err := cmp.Or(check(c.Event), checkAttachments(c)); err != nil {
		return nil, message.New("json.impossible", "Path", source, "Cause", err)
	}
	if len(c.Log) == 0 || c.Rewind(check) != nil {
		// The event has been edited, so its log can still be read but not undone.
		c.AddOrigin(o.Now(), "event-imported", message.New("log.imported", "File", filepath.Base(source)))
	}
	return &ImportedEvent{c}, nil
}

// cleanNames does to edited names what typing them would.
func cleanNames(e *tournament.Event) {
	e.Details.Name, e.Details.Place = roster.CleanText(e.Details.Name), roster.CleanText(e.Details.Place)
	for i, p := range e.Players {
		e.Players[i].Person = p.Clean()
	}
	for i, t := range e.Tables {
		e.Tables[i].Name, e.Tables[i].Map = roster.CleanText(t.Name), roster.CleanText(t.Map)
	}
}

// checkAttachments applies the limits that attaching a file has.
func checkAttachments(c store.Contents) error {
	for name, data := range c.Attachments {
		var err error
		if len(data) > app.MaxAttachmentSize {
			err = message.New("file.attachment-too-large", "Limit", app.MaxAttachmentSize>>20)
		} else if name == c.Event.Details.Logo {
			_, err = page.NewPicture(data)
		}
		if err != nil {
			return message.New("consistency.refused", "Field", "/attachments/"+name, "Cause", err)
		}
	}
	return nil
}

// checkAttached finds a logo or a sheet that the event names and the attachments lack.
func checkAttached(e *tournament.Event, attachments map[string][]byte) error {
	names := []string{e.Details.Logo}
	for _, entry := range tournament.AllEntries(e) {
		if entry.Unit.Sheet != nil {
			names = append(names, entry.Unit.Sheet.Pages...)
		}
	}
	if name, missing := xslices.Find(names, func(name string) bool { return name != "" && attachments[name] == nil }); missing {
		return message.New("json.attachment-missing", "Name", name)
	}
	return nil
}

// ImportJSON makes a new event file from what WriteJSON wrote.
func ImportJSON(source, path string, o app.Options) error {
	imported, err := ReadJSON(source, o)
	if err != nil {
		return err
	}
	return imported.Create(path)
}

func decodeJSON(source string) (c store.Contents, err error) {
	if info, err := os.Stat(source); err == nil && info.IsDir() {
		return c, message.New("file.not-a-file", "Path", source)
	} else if err == nil && info.Size() > eventjson.MaxSize {
		return c, eventjson.TooLarge(source)
	}
	file, err := os.Open(source)
	if err != nil {
		return c, store.ReadError(source, err)
	}
	defer file.Close()
	return eventjson.Read(source, file)
}

// CreateLikeThis writes a new event file with this event's settings, tables and pools.
// Without a name, it is called after its file.
func CreateLikeThis(d *app.Desk, path, name string) error {
	old, err := d.Contents()
	if err != nil {
		return err
	}
	e, err := old.Event.Like(cmp.Or(name, app.Stem(path)), app.NewCode(d.Seed()))
	if err != nil {
		return err
	}
	text, err := json.Marshal(e)
	if err != nil {
		return err
	}
	what := message.New("log.created-like", "Name", e.Details.Name, "Model", old.Event.Details.Name)
	maps.DeleteFunc(old.Attachments, func(name string, _ []byte) bool { return !bytes.Contains(text, []byte(name)) })
	c := store.Contents{State: store.State{Event: e}, Attachments: old.Attachments}
	c.AddOrigin(d.Now(), "event-created", what)
	return store.Create(path, c)
}
