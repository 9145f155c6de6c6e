package views

import (
	"sync"

	"boutdesk/app/home"
)

// memory writes the preferences in the background and in order, so that no key waits for the disk.
type memory struct {
	dirs  home.Dirs
	spawn func(func())

	saving  sync.Mutex
	mutex   sync.Mutex
	unsaved []func(*home.Preferences)
}

func (m *memory) change(change func(*home.Preferences)) {
	m.mutex.Lock()
	m.unsaved = append(m.unsaved, change)
	m.mutex.Unlock()
	m.spawn(m.save)
}

// save returns once all changes so far are written.
func (m *memory) save() {
	m.saving.Lock()
	defer m.saving.Unlock()
	m.mutex.Lock()
	changes := m.unsaved
	m.unsaved = nil
	m.mutex.Unlock()
	if len(changes) == 0 {
		return
	}
	// A laptop that cannot store preferences still runs the event.
	_ = m.dirs.ChangePreferences(func(p *home.Preferences) {
		for _, change := range changes {
			change(p)
		}
	})
}
