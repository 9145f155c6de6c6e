// Package snapshot keeps earlier states of event files, each a whole event
// file of its own, and thins them out.
package snapshot

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"boutdesk/app/store"
	"boutdesk/model/message"
)

// Cause is why a snapshot was taken.
type Cause string

// The causes.
const (
	NewStage        Cause = "stage"
	BeforeAction    Cause = "before"
	BeforeRestore   Cause = "restore"
	BeforeMigration Cause = "migration"
	Requested       Cause = "manual"
	Periodic        Cause = "timer"
	Closing         Cause = "close"
)

func (c Cause) known() bool {
	return slices.Contains([]Cause{NewStage, BeforeAction, BeforeRestore, BeforeMigration, Requested, Periodic, Closing}, c)
}

func (c Cause) routine() bool { return c == Periodic || c == Closing }

// Message puts the cause into words.
func (c Cause) Message() message.Message { return message.New("snapshot.cause." + string(c)) }

// Snapshot is a file in a Folder. Its name holds all that is listed here.
type Snapshot struct {
	Path string
	Time time.Time
	// Entries is the length of its log.
	Entries int
	Cause   Cause
}

const timeLayout = "20060102T150405Z"

func parse(path string) (Snapshot, bool) {
	name, ours := strings.CutSuffix(filepath.Base(path), store.Extension)
	fields := strings.Split(name, "-")
	if !ours || len(fields) != 3 {
		return Snapshot{}, false
	}
	at, errTime := time.Parse(timeLayout, fields[0])
	entries, errEntries := strconv.Atoi(fields[1])
	s := Snapshot{path, at, entries, Cause(fields[2])}
	return s, errTime == nil && errEntries == nil && s.Cause.known()
}

// Folder holds the snapshots of one event at one path. Its name
// holds a hash of both, so that it can be found from either.
type Folder string

// FolderOf returns the folder, within root, for an event's id and path.
func FolderOf(root, id, path string) Folder {
	return Folder(filepath.Join(root, pathTag(path)+"-"+id))
}

func pathTag(path string) string { return fmt.Sprintf("%.6x", sha256.Sum256([]byte(path))) }

// Add writes a snapshot and thins out the older ones.
func (s Folder) Add(data []byte, at time.Time, entries int, cause Cause) error {
	path := filepath.Join(string(s), fmt.Sprintf("%s-%06d-%s%s", at.UTC().Format(timeLayout), entries, cause, store.Extension))
	if err := os.MkdirAll(string(s), store.FolderPermissions); err != nil {
		return store.WriteError(path, err)
	}
	if err := store.WriteAtomic(path, store.Bytes(data)); err != nil {
		return err
	}
	for _, old := range surplus(s.List()) {
		// If the clock was put back, the new snapshot sorts as an old one.
		if old.Path != path {
			_ = os.Remove(old.Path) // It is tried again next time.
		}
	}
	return nil
}

// List returns the snapshots, the newest first.
func (s Folder) List() []Snapshot { return list([]Folder{s}) }

func list(folders []Folder) (all []Snapshot) {
	for _, folder := range folders {
		files, _ := os.ReadDir(string(folder))
		for _, file := range files {
			if s, ok := parse(filepath.Join(string(folder), file.Name())); ok {
				all = append(all, s)
			}
		}
	}
	slices.SortFunc(all, func(a, b Snapshot) int { return cmp.Or(b.Time.Compare(a.Time), b.Entries-a.Entries) })
	return all
}

func findFolders(root string, wanted func(pathTag, id string) bool) (found []Folder) {
	folders, _ := os.ReadDir(root)
	for _, folder := range folders {
		if tag, id, ok := strings.Cut(folder.Name(), "-"); ok && id != "" && wanted(tag, id) {
			found = append(found, Folder(filepath.Join(root, folder.Name())))
		}
	}
	return found
}

// OfEvent lists an event's snapshots, the newest first, wherever its file was at the time.
func OfEvent(root, id string) []Snapshot {
	return list(findFolders(root, func(_, other string) bool { return other == id }))
}

// OfDamaged lists the snapshots for a file that cannot be read, the newest first.
// The id in a damaged file's bytes tells which event it was, even if the file was moved.
// Copies have the same id and may have been changed since, so a matching path is preferred.
func OfDamaged(root, path string, data []byte) []Snapshot {
	here := func(tag, _ string) bool { return tag == pathTag(path) }
	named := func(_, id string) bool { return bytes.Contains(data, []byte(id)) }
	both := func(tag, id string) bool { return here(tag, id) && named(tag, id) }
	for _, wanted := range []func(tag, id string) bool{both, named, here} {
		if found := list(findFolders(root, wanted)); len(found) > 0 {
			return found
		}
	}
	return nil
}

// What thinning keeps in a folder: the newest snapshots, the newest of those
// taken for a reason, one an hour for the last day of work, and then one a day.
const (
	keptNewest     = 10
	keptMilestones = 20
	keptDays       = 14
	day            = 24 * time.Hour
)

// surplus picks the snapshots that can go from a list that has the newest first.
func surplus(all []Snapshot) (drop []Snapshot) {
	milestones, hours, days := 0, map[int64]bool{}, map[int64]bool{}
	for i, s := range all {
		keep := i < keptNewest
		if !s.Cause.routine() {
			milestones++
			keep = keep || milestones <= keptMilestones
		}
		if hour := s.Time.Truncate(time.Hour).Unix(); !hours[hour] && all[0].Time.Sub(s.Time) < day {
			keep, hours[hour] = true, true
		}
		if date := s.Time.Truncate(day).Unix(); !days[date] && len(days) < keptDays {
			keep, days[date] = true, true
		}
		if !keep {
			drop = append(drop, s)
		}
	}
	return drop
}
