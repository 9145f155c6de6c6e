package views

import (
	"sync"

	"boutdesk/app/home"
)

// preferenceWriter writes the preferences in the background and in order, so that no key waits for the disk.
type preferenceWriter struct {
	dirs  home.Dirs
	spawn func(func())

	saving  sync.Mutex
	mutex   sync.Mutex
	unsaved []func(*home.Preferences)
}

func (w *preferenceWriter) change(change func(*home.Preferences)) {
	w.mutex.Lock()
	w.unsaved = append(w.unsaved, change)
	w.mutex.Unlock()
	w.spawn(w.save)
}

// save returns once all changes so far are written.
func (w *preferenceWriter) save() {
	w.saving.Lock()
	defer w.saving.Unlock()
	w.mutex.Lock()
	changes := w.unsaved
	w.unsaved = nil
	w.mutex.Unlock()
	if len(changes) == 0 {
		return
	}
	// A laptop that cannot store preferences still runs the event.
	_ = w.dirs.ChangePreferences(func(p *home.Preferences) {
		for _, change := range changes {
			change(p)
		}
	})
}
