package app_test

import (
	"bytes"
	"errors"
	"image"
	"image/png"
	"io"
	"path/filepath"
	"testing"

	"boutdesk/app"
	"boutdesk/app/apptest"
	"boutdesk/app/exchange"
	"boutdesk/model/message"
	"boutdesk/model/tournament"
)

func TestAttachmentsTravelWithTheEvent(t *testing.T) {
	d, folder := apptest.NewDesk(t, tournament.New("Cup", 1)), t.TempDir()
	var picture bytes.Buffer
	succeed(t, png.Encode(&picture, image.NewGray(image.Rect(0, 0, 2, 2))))
	logo, errLogo := d.Attach(picture.Bytes())
	unused, errUnused := d.Attach([]byte("never referred to"))
	in := func(name string) string { return filepath.Join(folder, name) }
	otherLaptop := apptest.NewWorld(t).Options()
	if err := errors.Join(errLogo, errUnused,
		act(d, func(e *tournament.Event) { e.Details.Logo = logo }),
		d.Backups().SetSecondFolder(folder), exchange.CreateLikeThis(d, in("like"), ""),
		app.WriteFile(in("e.json"), func(w io.Writer) error { return exchange.WriteJSON(d, w) }), exchange.ImportJSON(in("e.json"), in("imported"), otherLaptop),
	); err != nil {
		t.Fatal(err)
	}
	for _, path := range []string{d.Backups().SecondCopy().Path, in("like"), in("imported")} {
		other, err := app.Open(path, otherLaptop)
		if err != nil {
			t.Fatal(err)
		}
		apptest.Adopt(t, other)
		if data, err := other.Attachment(other.Event().Details.Logo); !bytes.Equal(data, picture.Bytes()) {
			t.Errorf("%s has the logo %q: %v", path, data, err)
		}
		if _, err := other.Attachment(unused); !errors.Is(err, message.New("file.no-attachment")) {
			t.Errorf("%s has an attachment that no action stored: %v", path, err)
		}
	}
}
