package exchange

import (
	"errors"
	"io"
	"io/fs"
	"path/filepath"

	"boutdesk/app"
	"boutdesk/app/formats/packfile"
	"boutdesk/app/store"
	"boutdesk/model/message"
	"boutdesk/model/rules"
	"boutdesk/model/xslices"
)

// LoadPack reads the built-in pack of this name, or else the pack file at this path.
func LoadPack(nameOrPath string) (rules.Settings, error) {
	packs := packfile.BuiltIns()
	if pack, ok := xslices.Find(packs, func(p packfile.BuiltIn) bool { return p.Name == nameOrPath }); ok {
		return pack.Settings, nil
	}
	data, err := store.ReadAtMost(nameOrPath, packfile.MaxBytes+1)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return rules.Settings{}, message.New("packfile.not-found", "Name", nameOrPath, "Known", xslices.Map(packs, func(p packfile.BuiltIn) string { return p.Name }))
	case err != nil:
		return rules.Settings{}, store.ReadError(nameOrPath, err)
	}
	return packfile.Read(filepath.Base(nameOrPath), data)
}

// SavePack writes an event's rules to a pack file, whole or not at all.
func SavePack(s rules.Settings, path string) error {
	return app.WriteFile(path, func(w io.Writer) error { return packfile.Write(w, s) })
}
