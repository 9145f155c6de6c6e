// Package home holds what belongs to this laptop and to no event: the data
// folders, the preferences and the crash logs.
package home

import (
	"os"
	"path/filepath"
	"runtime"

	"github.com/adrg/xdg"

	"boutdesk/app/formats/unitfile"
	"boutdesk/app/store/library"
)

// Dirs are where Boutdesk keeps what belongs to no event file. The folders need not exist yet.
type Dirs struct {
	// Config holds the preferences.
	Config string
	// Data holds the unit library, snapshots and crash logs.
	Data string
	// Cache holds what can be made again.
	Cache string
}

// In returns Dirs with all folders inside one.
func In(folder string) Dirs {
	return Dirs{filepath.Join(folder, "config"), filepath.Join(folder, "data"), filepath.Join(folder, "cache")}
}

// System returns the folders that this system expects a program to use,
// or folders inside BOUTDESK_HOME if that is set.
func System() Dirs {
	if folder := os.Getenv("BOUTDESK_HOME"); folder != "" {
		return In(folder)
	}
	name := "boutdesk"
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		name = "Boutdesk"
	}
	inside := func(base func() (string, error)) string {
		folder, err := base()
		if err != nil {
			folder = os.TempDir()
		}
		return filepath.Join(folder, name)
	}
	home := Dirs{inside(os.UserConfigDir), inside(userDataDir), inside(os.UserCacheDir)}
	if home.Cache == home.Data {
		home.Cache = filepath.Join(home.Data, "cache")
	}
	return home
}

// OrSystem returns d, or the system's folders for the zero Dirs.
func (d Dirs) OrSystem() Dirs {
	if d == (Dirs{}) {
		return System()
	}
	return d
}

// UserFolders are the folders in which people keep their own files. They need not exist.
type UserFolders struct{ Home, Desktop, Documents, Downloads string }

// User finds the user's folders, wherever the system has moved them.
func User() UserFolders {
	return UserFolders{xdg.Home, xdg.UserDirs.Desktop, xdg.UserDirs.Documents, xdg.UserDirs.Download}
}

// userDataDir does not ask xdg on Windows and macOS, where it would heed the
// XDG variables and so lose sight of what earlier versions stored.
func userDataDir() (string, error) {
	switch runtime.GOOS {
	case "windows":
		return os.UserCacheDir() // %LocalAppData%, which does not roam
	case "darwin":
		return os.UserConfigDir()
	}
	if os.Getenv("HOME") == "" && os.Getenv("XDG_DATA_HOME") == "" {
		return os.TempDir(), nil
	}
	return xdg.DataHome, nil
}

// SnapshotFolder holds the snapshots of all events.
func (d Dirs) SnapshotFolder() string { return filepath.Join(d.OrSystem().Data, "snapshots") }

// Library returns the unit library in the data folder.
func (d Dirs) Library() library.Library { return library.In(d.OrSystem().Data, unitfile.BuiltIn()) }
