// Package eventjson reads and writes a whole event as one JSON document: the
// event, its log with every change, and its attachments. docs/file-format.md describes it.
package eventjson

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"reflect"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"boutdesk/app/store"
	"boutdesk/app/store/patch"
	"boutdesk/model/journal"
	"boutdesk/model/message"
	"boutdesk/model/tournament"
	"boutdesk/model/xslices"
)

const (
	// MaxSize is the most bytes that Read accepts.
	MaxSize = 256 << 20
	// maxObjects bounds the memory that "{},{},…" could claim. The largest event has about a tenth.
	maxObjects = 1_000_000
	kind       = "boutdesk-event"
)

type head struct {
	Kind   string `json:"kind"`
	Format int    `json:"format"`
}

// step is a log entry with what it changed.
type step struct {
	journal.Entry
	Changes patch.Patch `json:"changes,omitempty"`
}

type document struct {
	head
	Event       json.RawMessage   `json:"event"`
	Log         []step            `json:"log,omitempty"`
	Attachments map[string][]byte `json:"attachments,omitempty"`
}

// Write writes the contents of an event file.
func Write(w io.Writer, c store.Contents) error {
	event, err := json.Marshal(c.Event)
	if err != nil {
		return err
	}
	log := xslices.Map(c.Log, func(entry journal.Entry) step { return step{entry, c.Changes[entry.Number]} })
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "\t")
	return encoder.Encode(document{head{kind, store.Format}, event, log, c.Attachments})
}

// Read reads a document of this or an older format. The name is for messages.
func Read(name string, r io.Reader) (c store.Contents, err error) {
	data, err := readText(name, r)
	if err != nil {
		return c, err
	}
	var doc document
	if err := json.Unmarshal(data, &doc.head); err != nil {
		return c, explain(name, data, err)
	}
	if doc.Kind != kind || doc.Format < 1 {
		return c, message.New("json.foreign", "Path", name)
	}
	if err := store.CheckFormat(name, doc.Format); err != nil {
		return c, err
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&doc); err != nil {
		return c, explain(name, data, err)
	}
	return doc.contents(name)
}

// readText also takes what editors on Windows save: a byte order mark, and UTF-16.
func readText(name string, r io.Reader) ([]byte, error) {
	limited := &io.LimitedReader{R: r, N: MaxSize + 1}
	data, err := io.ReadAll(transform.NewReader(limited, unicode.BOMOverride(transform.Nop)))
	switch {
	case err != nil:
		return nil, store.ReadError(name, err)
	case limited.N == 0 || bytes.Count(data, []byte("{")) > maxObjects:
		return nil, TooLarge(name)
	case !bytes.HasPrefix(bytes.TrimSpace(data), []byte("{")):
		return nil, message.New("json.foreign", "Path", name)
	case !utf8.Valid(data):
		return nil, message.New("json.encoding", "Path", name)
	}
	return data, nil
}

// TooLarge is the refusal of a document beyond the limits.
func TooLarge(name string) error {
	return message.New("json.too-large", "Path", name, "Limit", MaxSize>>20, "Objects", maxObjects)
}

func (doc document) contents(name string) (c store.Contents, err error) {
	if len(doc.Event) == 0 {
		return c, message.New("json.foreign", "Path", name)
	}
	c = store.Contents{Changes: map[int]patch.Patch{}, Attachments: doc.Attachments}
	event, err := patch.Decode(doc.Event, reflect.TypeFor[tournament.Event]())
	if err != nil {
		return c, explain(name, doc.Event, err)
	}
	c.Event = event.Addr().Interface().(*tournament.Event)
	for i, step := range doc.Log {
		if !step.FitsAt(i + 1) {
			return c, message.New("json.log-order", "Path", name, "Number", i+1)
		}
		c.Log, c.Changes[step.Number] = append(c.Log, step.Entry), step.Changes
	}
	for attachment, data := range c.Attachments {
		if store.AttachmentName(data) != attachment {
			return c, message.New("json.attachment", "Path", name, "Name", attachment)
		}
	}
	return c, nil
}

// explain names the place of a fault by its line or its field.
func explain(name string, data []byte, err error) error {
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		line := 1 + bytes.Count(data[:min(int(syntax.Offset), len(data))], []byte("\n"))
		return message.New("json.syntax", "Path", name, "Line", line)
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return message.New("json.wrong-value", "Path", name, "Field", wrong.Field)
	}
	if field, ok := strings.CutPrefix(err.Error(), "json: unknown field "); ok {
		return message.New("json.unknown-field", "Path", name, "Field", field)
	}
	return message.New("json.unreadable", "Path", name, "Cause", err)
}
