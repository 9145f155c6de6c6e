package ui

import (
	"context"
	"path/filepath"
)

// SaveWork writes a file, whole or not at all, off the UI thread.
type SaveWork func(ctx context.Context, path string, progress func(done, total int)) error

// Save asks where to save a file, suggesting a name with its extension, and has it written.
func (f *Files) Save(title, name string, write SaveWork) {
	f.save(title, name, write, func(string) {})
}

// SaveAndOpen is Save, after which the file opens in the system's viewer.
func (f *Files) SaveAndOpen(title, name string, write SaveWork) { f.save(title, name, write, f.View) }

func (f *Files) save(title, name string, write SaveWork, then func(path string)) {
	var picker *Dialog
	picker = f.PickSaveAs(title, name, func(path string) error {
		work := func(ctx context.Context, progress func(int, int)) error { return write(ctx, path, progress) }
		return picker.Run(work, func() {
			f.ctx.Toasts.Success(f.ctx.T("ui.saved", "File", filepath.Base(path), "Folder", filepath.Dir(path)))
			then(path)
		})
	})
}

// View opens a file in the system's viewer.
func (f *Files) View(path string) {
	if err := f.host.View(path); err != nil {
		f.ctx.Toasts.Warn(f.ctx.T("ui.no-viewer", "Path", path))
	}
}
