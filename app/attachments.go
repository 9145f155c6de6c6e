package app

import (
	"bytes"

	"boutdesk/app/store"
	"boutdesk/app/store/patch"
	"boutdesk/model/message"
)

// MaxAttachmentSize is the most bytes that one attached sheet or logo may have.
const MaxAttachmentSize = 64 << 20

// Attach returns the name under which the event can refer to data. The data is
// written together with the first action that puts this name into the event.
func (d *Desk) Attach(data []byte) (name string, err error) {
	if len(data) > MaxAttachmentSize {
		return "", message.New("file.attachment-too-large", "Limit", MaxAttachmentSize>>20)
	}
	name = store.AttachmentName(data)
	d.staged.Store(name, bytes.Clone(data))
	return name, nil
}

// Attachment returns an attached sheet or logo.
func (d *Desk) Attachment(name string) ([]byte, error) {
	if data, ok := d.staged.Load(name); ok {
		return bytes.Clone(data.([]byte)), nil
	}
	return d.file.Attachment(name)
}

// stagedFor returns the attachments that the changes refer to and the file lacks.
func (d *Desk) stagedFor(changes patch.Patch) map[string][]byte {
	needed := map[string][]byte{}
	for name, data := range d.staged.Range {
		if changes.Mentions(name.(string)) {
			needed[name.(string)] = data.([]byte)
		}
	}
	return needed
}

// SheetPicture fetches a page of an attached sheet from the event, or else from the library.
func (d *Desk) SheetPicture(name string) ([]byte, error) {
	if data, err := d.Attachment(name); err == nil {
		return data, nil
	}
	return d.Home().Library().Picture(name)
}
