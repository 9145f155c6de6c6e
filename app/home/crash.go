package home

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"slices"
	"time"

	"boutdesk/app/store"
)

func (d Dirs) crashFolder() string { return filepath.Join(d.OrSystem().Data, "crashes") }

// newCrashLog creates an empty log. Names sort by time.
func (d Dirs) newCrashLog() (*os.File, error) {
	if err := os.MkdirAll(d.crashFolder(), store.FolderPermissions); err != nil {
		return nil, err
	}
	return os.CreateTemp(d.crashFolder(), time.Now().UTC().Format("crash-20060102-150405.000-")+"*.log")
}

// CatchCrashes has whatever ends the program, on any goroutine, written to a
// crash log. Call stop before a normal exit, but do not defer it: a deferred
// call would run before a panic is written.
func (d Dirs) CatchCrashes() (stop func()) {
	log, err := d.newCrashLog()
	if err != nil {
		return func() {}
	}
	_ = debug.SetCrashOutput(log, debug.CrashOptions{}) // Standard error gets the report in any case.
	_ = log.Close()
	return func() {
		_ = debug.SetCrashOutput(nil, debug.CrashOptions{})
		_ = os.Remove(log.Name())
	}
}

// WriteCrashLog records a panic that was recovered. It returns the log's path,
// or nothing if the report could only go to standard error.
func (d Dirs) WriteCrashLog(recovered any, stack []byte) string {
	report := fmt.Sprintf("%s %s/%s\npanic: %v\n\n%s", runtime.Version(), runtime.GOOS, runtime.GOARCH, recovered, stack)
	if log, err := d.newCrashLog(); err == nil {
		_, err = log.WriteString(report)
		if log.Close() == nil && err == nil {
			return log.Name()
		}
	}
	fmt.Fprint(os.Stderr, report)
	return ""
}

// LastCrash returns the newest crash log, once, so that the next start can point to it.
func (d Dirs) LastCrash() (path string, ok bool) {
	// An empty log is that of a run that was killed, or that may still be going.
	const longestRun = 7 * 24 * time.Hour
	files, _ := os.ReadDir(d.crashFolder())
	for _, file := range slices.Backward(files) {
		name := filepath.Join(d.crashFolder(), file.Name())
		switch info, err := file.Info(); {
		case err != nil:
		case info.Size() > 0 && path == "":
			path = name
		case info.Size() == 0 && time.Since(info.ModTime()) > longestRun:
			_ = os.Remove(name)
		}
	}
	if path == "" || path == d.Preferences().ReportedCrash {
		return "", false
	}
	_ = d.ChangePreferences(func(p *Preferences) { p.ReportedCrash = path }) // At worst it is told twice.
	return path, true
}
