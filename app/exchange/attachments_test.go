package exchange

import (
	"errors"
	"testing"

	"boutdesk/app"
	"boutdesk/app/store"
	"boutdesk/model/message"
	"boutdesk/model/tournament"
)

func TestAnAttachmentFromJSONHasTheUsualLimit(t *testing.T) {
	c := store.Contents{State: store.State{Event: tournament.New("Cup", 1)}}
	for size, refused := range map[int]bool{app.MaxAttachmentSize: false, app.MaxAttachmentSize + 1: true} {
		c.Attachments = map[string][]byte{"sheet": make([]byte, size)}
		if err := checkAttachments(c); errors.Is(err, message.New("file.attachment-too-large")) != refused {
			t.Errorf("%d bytes: %v", size, err)
		}
	}
}
