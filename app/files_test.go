package app_test

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"testing"

	"boutdesk/app"
	"boutdesk/app/apptest"
	"boutdesk/app/store"
)

func TestFilesAreWrittenWholeAndNeverOverAnEvent(t *testing.T) {
	event := apptest.ClosedEvent(t, apptest.NewWorld(t))
	folder := filepath.Dir(event)
	renamed, empty, list := filepath.Join(folder, "event.pdf"), filepath.Join(folder, "empty.boutdesk"), filepath.Join(folder, "list.csv")
	must(t, errors.Join(os.WriteFile(renamed, apptest.BytesOf(t, event), 0o600), os.WriteFile(empty, nil, 0o600)))
	for _, path := range []string{event, renamed, empty} {
		apptest.WantRefusal(t, app.WriteFile(path, store.Bytes(nil)), "file.is-event")
	}
	apptest.WantRefusal(t, app.WriteFile(folder, store.Bytes(nil)), "file.not-a-file")
	apptest.WantRefusal(t, app.WriteFile(filepath.Join(folder, "absent", "x"), store.Bytes(nil)), "file.no-folder")

	must(t, app.WriteFile(list, store.Bytes([]byte("old"))))
	err := app.WriteFile(list, func(w io.Writer) error {
		_, _ = w.Write(make([]byte, 1<<20))
		return io.ErrUnexpectedEOF
	})
	if files, _ := os.ReadDir(folder); !errors.Is(err, io.ErrUnexpectedEOF) || string(apptest.BytesOf(t, list)) != "old" || len(files) != 4 {
		t.Errorf("after a failed write: %v, files %v", err, files)
	}
}
