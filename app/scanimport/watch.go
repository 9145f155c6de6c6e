package scanimport

import (
	"context"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"time"

	"boutdesk/app"
	"boutdesk/app/home"
	"boutdesk/app/scan/scanfile"
	"boutdesk/app/store"
	"boutdesk/model/message"
	"boutdesk/model/xslices"
)

const (
	// atRest is how long a file must stay unchanged before it is read.
	atRest = 2 * time.Second
	// patience is how long a file that cannot be decoded counts as still being written.
	patience = time.Minute
	// recent is the age up to which files are read that were in the folder before it was watched.
	recent = 12 * time.Hour
)

// A Watcher reads the scans that turn up in a folder, each once it is complete. It asks
// the folder again and again, as a scanner's share on a network gives no notice of changes.
// It is for one goroutine at a time.
type Watcher struct {
	Folder string
	desk   *app.Desk
	// done holds the version of each file that has been dealt with, by name.
	done     map[string]string
	arriving map[string]arrival
}

// arrival is a version of a file, and since when it has been there.
type arrival struct {
	version string
	since   time.Time
	// failed is set once it could not be decoded or entered.
	failed bool
}

// Watch starts to watch a folder for an event, now and whenever it is opened on this laptop.
// It passes over old files, and returns how many they are.
func Watch(d *app.Desk, folder string) (w *Watcher, old int, err error) {
	w = newWatcher(d, home.WatchedFolder{Folder: store.Abs(folder)})
	files, err := w.list()
	if err != nil {
		return nil, 0, err
	}
	for _, file := range files {
		if d.Now().Sub(file.ModTime()) > recent {
			w.done[file.Name()] = versionOf(file)
		}
	}
	return w, len(w.done), w.save()
}

// Watched returns the watcher that the event had when it was last open, or nil.
func Watched(d *app.Desk) *Watcher {
	if watched, ok := d.Home().Preferences().WatchedFolders[d.Path()]; ok {
		return newWatcher(d, watched)
	}
	return nil
}

// StopWatching forgets an event's watched folder.
func StopWatching(d *app.Desk) error {
	return d.Home().ChangePreferences(func(p *home.Preferences) { delete(p.WatchedFolders, d.Path()) })
}

func newWatcher(d *app.Desk, watched home.WatchedFolder) *Watcher {
	w := &Watcher{Folder: watched.Folder, desk: d, done: map[string]string{}, arriving: map[string]arrival{}}
	maps.Copy(w.done, watched.Done)
	return w
}

func (w *Watcher) save() error {
	return w.desk.Home().ChangePreferences(func(p *home.Preferences) {
		if p.WatchedFolders == nil {
			p.WatchedFolders = map[string]home.WatchedFolder{}
		}
		p.WatchedFolders[w.desk.Path()] = home.WatchedFolder{Folder: w.Folder, Done: w.done}
	})
}

func versionOf(file fs.FileInfo) string {
	return fmt.Sprint(file.Size(), "@", file.ModTime().UnixMilli())
}

func (w *Watcher) list() (files []fs.FileInfo, err error) {
	entries, err := os.ReadDir(w.Folder)
	if err != nil {
		return nil, message.New("scan.watch.unreachable", "Folder", w.Folder)
	}
	for _, entry := range entries {
		if !scanfile.IsScanName(entry.Name()) {
			continue
		}
		if info, err := os.Stat(filepath.Join(w.Folder, entry.Name())); err == nil && store.IsFile(info.Mode()) {
			files = append(files, info)
		}
	}
	return files, nil
}

// Poll looks into the folder once, and enters the files that are complete by now as one batch. progress may be nil.
func (w *Watcher) Poll(ctx context.Context, progress func(Progress)) (Report, error) {
	files, err := w.list()
	if err != nil {
		return nil, err
	}
	var ready []string
	for _, file := range files {
		if w.isReady(file) {
			ready = append(ready, filepath.Join(w.Folder, file.Name()))
		}
	}
	pages, err := Read(ctx, ready, progress)
	if err != nil || len(ready) == 0 {
		return nil, err
	}
	complete := xslices.Filter(ready, func(path string) bool { return w.isComplete(path, pages) })
	if len(complete) == 0 {
		return nil, nil
	}
	report, err := Enter(w.desk, xslices.Filter(pages, func(p Page) bool { return slices.Contains(complete, p.Path) }))
	if err != nil {
		// The disk may be full. The files are tried again later, and not every second.
		for _, name := range xslices.Map(complete, filepath.Base) {
			w.arriving[name] = arrival{w.arriving[name].version, w.desk.Now(), true}
		}
		return nil, err
	}
	for _, name := range xslices.Map(complete, filepath.Base) {
		w.done[name] = w.arriving[name].version
		delete(w.arriving, name)
	}
	if ctx.Err() == nil {
		_ = w.save() // without it the files are read once more after a restart, and recognised
	}
	return report, nil
}

func (w *Watcher) isReady(file fs.FileInfo) bool {
	version, seen := versionOf(file), w.arriving[file.Name()]
	if w.done[file.Name()] == version {
		return false
	}
	if seen.version != version {
		w.arriving[file.Name()] = arrival{version: version, since: w.desk.Now()}
		return false
	}
	age := w.desk.Now().Sub(seen.since).Abs()
	return age >= atRest && !seen.failed || age >= patience
}

// isComplete is false of a file that has grown while it was read, or that the scanner may still hold open.
func (w *Watcher) isComplete(path string, pages []Page) bool {
	seen := w.arriving[filepath.Base(path)]
	if info, err := os.Stat(path); err != nil || versionOf(info) != seen.version {
		return false
	}
	unfinished := func(p Page) bool { return p.Path == path && p.Undecoded && !scanfile.IsFinal(p.Problem) }
	if seen.failed || !slices.ContainsFunc(pages, unfinished) {
		return true
	}
	seen.failed = true
	w.arriving[filepath.Base(path)] = seen
	return false
}
