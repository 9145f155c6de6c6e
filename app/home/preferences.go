package home

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"boutdesk/app/store"
)

const maxRecentEvents = 10

// Preferences are this laptop's choices. They belong to no event.
type Preferences struct {
	// Language and Theme are empty to follow the system.
	Language string `json:"language,omitempty"`
	Theme    string `json:"theme,omitempty"`
	// Recent lists events, the last opened first.
	Recent []RecentEvent `json:"recent,omitempty"`
	// OpenEvent and Screen say where the next start goes on.
	OpenEvent string `json:"open_event,omitempty"`
	Screen    string `json:"screen,omitempty"`
	// Folder is where a file was last chosen or saved.
	Folder  string `json:"folder,omitempty"`
	Printer string `json:"printer,omitempty"`
	// SecondCopies is keyed by the path of the event file.
	SecondCopies map[string]SecondCopy `json:"second_copies,omitempty"`
	// WatchedFolders is keyed by the path of the event file.
	WatchedFolders map[string]WatchedFolder `json:"watched_folders,omitempty"`
	// ReportedCrash is the newest crash log that the user has been told of.
	ReportedCrash string `json:"reported_crash,omitempty"`
}

// RecentEvent is an entry on the start screen.
type RecentEvent struct {
	Path   string    `json:"path"`
	Name   string    `json:"name"`
	Opened time.Time `json:"opened"`
}

// SecondCopy is where an event's second copy goes from this laptop, and when it last got there.
type SecondCopy struct {
	Folder string `json:"folder"`
	// Path and At are empty until a copy has been made.
	Path string    `json:"path,omitempty"`
	At   time.Time `json:"at,omitzero"`
}

// WatchedFolder is where a scanner saves an event's scans.
type WatchedFolder struct {
	Folder string `json:"folder"`
	// Done holds the size and time of each file that has been dealt with, by name.
	Done map[string]string `json:"done,omitempty"`
}

// Remember puts an event at the top of the recent ones.
func (p *Preferences) Remember(event RecentEvent) {
	p.Forget(event.Path)
	p.Recent = slices.Insert(p.Recent, 0, event)
	p.Recent = p.Recent[:min(len(p.Recent), maxRecentEvents)]
}

// Forget takes an event off the recent ones.
func (p *Preferences) Forget(path string) {
	p.Recent = slices.DeleteFunc(p.Recent, func(r RecentEvent) bool { return r.Path == path })
}

// SetSecondCopy notes where an event's second copy goes. An empty folder ends that.
func (p *Preferences) SetSecondCopy(event string, target SecondCopy) {
	if p.SecondCopies == nil {
		p.SecondCopies = map[string]SecondCopy{}
	}
	p.SecondCopies[event] = target
	if target.Folder == "" {
		delete(p.SecondCopies, event)
	}
}

func (d Dirs) preferencesPath() string { return filepath.Join(d.OrSystem().Config, "preferences.json") }

// Preferences reads the preferences. Missing or unreadable ones give the defaults.
func (d Dirs) Preferences() Preferences {
	var p Preferences
	if data, err := os.ReadFile(d.preferencesPath()); err != nil || json.Unmarshal(data, &p) != nil {
		return Preferences{}
	}
	return p
}

var changingPreferences sync.Mutex

// ChangePreferences reads the preferences, has them changed and writes them.
func (d Dirs) ChangePreferences(change func(*Preferences)) error {
	changingPreferences.Lock()
	defer changingPreferences.Unlock()
	p, path := d.Preferences(), d.preferencesPath()
	change(&p)
	data, err := json.MarshalIndent(p, "", "\t")
	if err == nil {
		err = os.MkdirAll(filepath.Dir(path), store.FolderPermissions)
	}
	if err != nil {
		return store.WriteError(path, err)
	}
	return store.WriteAtomic(path, store.Bytes(data))
}
