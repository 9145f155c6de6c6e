package backup

import (
	"bytes"
	"os"
	"path/filepath"
	"sync"
	"time"

	"boutdesk/app/home"
	"boutdesk/app/store"
	"boutdesk/model/message"
)

// CopyStatus says how the second copy stands. It is zero while no folder is named.
type CopyStatus struct {
	home.SecondCopy
	// Behind is true while the copy lacks a change.
	Behind bool
	// Err is why the last attempt failed. Attempts go on by themselves.
	Err error
}

// Message words the status in a few words, for the strip.
func (s CopyStatus) Message(now time.Time) message.Message {
	switch age := now.Sub(s.At); {
	case s.Folder == "":
		return message.Message{}
	case s.Err == nil && s.Behind:
		return message.New("copy.writing")
	case s.Err == nil:
		return message.New("copy.current")
	case !s.Behind:
		return message.New("copy.away")
	case s.At.IsZero():
		return message.New("copy.never")
	case age < 2*time.Hour:
		return message.New("copy.minutes-old", "Count", max(1, int(age.Minutes())))
	default:
		return message.New("copy.hours-old", "Count", int(age.Hours()))
	}
}

// copyState is how the second copy stands.
type copyState struct {
	// writing is held during a copy. A slow drive holds up nothing but other copies.
	writing sync.Mutex

	mu     sync.Mutex
	target home.SecondCopy
	// copied is the state that the copy holds, as far as is known.
	copied  *store.State
	problem error
}

// SecondCopy says how the second copy stands. It never waits for the drive.
func (s *Service) SecondCopy() CopyStatus {
	s.second.mu.Lock()
	defer s.second.mu.Unlock()
	if s.second.target.Folder == "" {
		return CopyStatus{}
	}
	return CopyStatus{s.second.target, s.second.copied != s.file.State(), s.second.problem}
}

func (s *Service) updateCopy() {
	s.second.writing.Lock()
	defer s.second.writing.Unlock()
	status := s.SecondCopy()
	if status.Folder == "" {
		return
	}
	// Checking that an up-to-date copy is still there reveals a pulled stick before the next change.
	if _, err := os.Stat(status.Path); err == nil && !status.Behind && status.Err == nil {
		return
	}
	if err := s.copyTo(status.Folder); err != nil {
		s.second.mu.Lock()
		defer s.second.mu.Unlock()
		s.second.problem = err
	}
}

func (s *Service) copyTo(folder string) error {
	// A folder is never made: with the stick out, it would be made on the laptop's own disk.
	if !store.IsFolder(folder) {
		return message.New("file.no-folder", "Folder", folder)
	}
	data, state, err := s.file.VerifiedCopy()
	if err != nil {
		return err
	}
	path := store.FreePath(filepath.Join(folder, store.Stem(s.path)+"-copy"), func(path string) bool { return isEarlierCopy(path, state) })
	if err := store.WriteAtomic(path, store.Bytes(data)); err != nil {
		return err
	}
	if written, err := os.ReadFile(path); err != nil || !bytes.Equal(written, data) {
		return message.New("copy.differs", "Path", path)
	}
	s.setTarget(home.SecondCopy{Folder: folder, Path: path, At: s.now()}, state)
	return nil
}

// isEarlierCopy is false of any file that holds something the event lacks: another
// event, a damaged file, or a copy that somebody went on with at another laptop.
func isEarlierCopy(path string, state *store.State) bool {
	saved, err := store.Read(path)
	return err == nil && saved.ID == state.ID && state.Log.Shared(saved.Log) == len(saved.Log)
}

func (s *Service) setTarget(target home.SecondCopy, copied *store.State) {
	s.second.mu.Lock()
	s.second.target, s.second.copied, s.second.problem = target, copied, nil
	s.second.mu.Unlock()
	// Without the preferences, copies still go on for as long as the event is open.
	_ = s.dirs.ChangePreferences(func(p *home.Preferences) { p.SetSecondCopy(s.path, target) })
}

// SetSecondFolder names the folder that gets a copy after each change, and makes
// the first copy now. If that fails nothing changes. An empty name ends the copying.
func (s *Service) SetSecondFolder(folder string) error {
	s.second.writing.Lock()
	defer s.second.writing.Unlock()
	if folder == "" {
		s.setTarget(home.SecondCopy{}, nil)
		return nil
	}
	return s.copyTo(store.Abs(folder))
}
