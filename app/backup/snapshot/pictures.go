package snapshot

import (
	"errors"
	"os"
	"path/filepath"

	"boutdesk/app/store"
)

// picturesFolder holds the pictures of scanned sheets once for all snapshots in a Folder.
const picturesFolder = "scans"

// KeepPictures writes those pictures that the folder does not have yet.
func (s Folder) KeepPictures(pictures map[string][]byte) error {
	folder := filepath.Join(string(s), picturesFolder)
	for _, data := range pictures {
		path := filepath.Join(folder, store.AttachmentName(data)+".jpg")
		if info, err := os.Stat(path); err == nil && info.Size() == int64(len(data)) {
			continue
		}
		// They are not synced one by one, which would take seconds. Read tells a spoilt one by its name.
		if err := errors.Join(os.MkdirAll(folder, store.FolderPermissions), os.WriteFile(path, data, 0o600)); err != nil {
			return store.WriteError(path, err)
		}
	}
	return nil
}

// Read loads the snapshot with its pictures. One that is lost is no reason to refuse the event.
func (s Snapshot) Read() (store.Contents, error) {
	saved, err := store.Read(s.Path)
	if err != nil {
		return saved, err
	}
	folder := filepath.Join(filepath.Dir(s.Path), picturesFolder)
	files, _ := os.ReadDir(folder)
	for _, file := range files {
		data, _ := store.ReadAtMost(filepath.Join(folder, file.Name()), 1<<20)
		if name := store.AttachmentName(data); name == store.Stem(file.Name()) {
			if saved.Attachments == nil {
				saved.Attachments = map[string][]byte{}
			}
			saved.Attachments[name] = data
		}
	}
	return saved, nil
}
