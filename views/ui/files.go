package ui

import (
	"context"
	"os"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"

	"boutdesk/model/message"
	"boutdesk/views/widgets"
)

// Files asks for files and folders, and saves and opens files.
//
// Fyne's own file dialogs speak the system's language, need the mouse, and
// empty a file as soon as it is chosen for saving. These do none of that.
// If pick returns an error, the picker stays open and shows it.
type Files struct {
	// Folder is where a file was last chosen or saved.
	Folder string
	// savedIn is where a file was last saved, so that PDFs do not follow an import into its folder.
	savedIn string

	ctx  *Context
	host *Host
}

// PickFile asks for an existing file. Extensions such as ".csv" limit the list, but not what can be typed.
func (f *Files) PickFile(title string, extensions []string, pick func(path string) error) *Dialog {
	return f.ctx.Dialogs.Show(f.existingDialog(title, &browser{extensions: extensions, showsFiles: true}, pick))
}

// PickFiles is PickFile in which several files can be ticked, or a folder taken as a whole.
func (f *Files) PickFiles(title string, extensions []string, pick func(paths []string) error) *Dialog {
	b := &browser{extensions: extensions, showsFiles: true, takesFolders: true, takesSeveral: true}
	d := f.existingDialog(title, b, func(path string) error { return pick([]string{path}) })
	takeOne := d.OnOK
	d.OnOK = func() error {
		typedFolder := !b.browsing && b.chosen() != b.folder && isFolder(b.chosen())
		if len(b.ticked) == 0 || typedFolder {
			return takeOne()
		}
		f.Folder = b.folder
		return pick(b.ticked)
	}
	takeFolder := func() { b.ticked = nil; b.enter(b.folder); d.Submit() }
	d.Extra = []fyne.CanvasObject{widgets.NewButton(f.ctx.T("picker.whole-folder"), takeFolder)}
	b.list.OnActivate = func(l dirEntry) {
		switch b.browsing = true; {
		case l == thisFolder:
			takeFolder()
		case l.folder:
			b.activate(l)
		default:
			d.Submit()
		}
	}
	b.tickBy(d)
	return f.ctx.Dialogs.Show(d)
}

// tickBy lets a click and Space tick files, which the dialog's button counts.
func (b *browser) tickBy(d *Dialog) {
	tick := func() bool {
		ticks := b.tick()
		if d.OKButton.SetText(d.OK); len(b.ticked) > 0 {
			d.OKButton.SetText(b.ctx.T("picker.open-n", "Count", len(b.ticked)))
		}
		return ticks
	}
	b.list.OnTap = func(dirEntry, int) { tick() }
	b.list.OnRune = func(r rune) bool { return r == ' ' && tick() }
	// After the arrows, Space is the list's even on a folder: typed into the path, it would lose the selection.
	b.path.OnRune = func(r rune) bool {
		ticking := r == ' ' && b.browsing
		if ticking {
			tick()
		}
		return ticking
	}
}

func (f *Files) existingDialog(title string, b *browser, pick func(string) error) *Dialog {
	d := b.open(f, f.startFolder()).dialog(title, f.ctx.T("picker.open"))
	d.OnOK = func() error {
		path := b.chosen()
		if isFolder(path) && (path != b.folder || !b.takesFolders) {
			b.enter(path)
			return ErrStayOpen
		}
		if _, err := os.Stat(path); err != nil {
			return b.path.WrapError(message.New("picker.no-file", "Path", path))
		}
		f.Folder = b.folder
		return pick(path)
	}
	b.list.OnActivate = func(dirEntry) { b.browsing = true; d.Submit() }
	return d
}

// PickFolder asks for a folder, and makes it if it is new.
func (f *Files) PickFolder(title string, pick func(path string) error) *Dialog {
	b := (&browser{takesFolders: true}).open(f, f.startFolder())
	d := b.dialog(title, f.ctx.T("picker.choose-folder"))
	b.list.OnActivate = func(l dirEntry) {
		if b.activate(l); l == thisFolder {
			d.Submit()
		}
	}
	d.OnOK = func() error {
		path := b.resolve(b.path.Text)
		if b.browsing {
			path = b.chosen()
		}
		if err := makeFolder(path); err != nil {
			return b.path.WrapError(err)
		}
		return pick(path)
	}
	return f.ctx.Dialogs.Show(d)
}

// PickSaveAs asks for a folder and a name, which may also be a whole path. It
// keeps the suggested name's extension, and asks before it replaces a file.
func (f *Files) PickSaveAs(title, name string, pick func(path string) error) *Dialog {
	return f.pickName(title, name, true, pick)
}

// PickNewFile is PickSaveAs for a file that must not exist yet.
func (f *Files) PickNewFile(title, name string, pick func(path string) error) *Dialog {
	return f.pickName(title, name, false, pick)
}

func (f *Files) pickName(title, suggested string, mayReplace bool, pick func(string) error) *Dialog {
	extension := filepath.Ext(suggested)
	b := (&browser{extensions: []string{extension}, showsFiles: true}).open(f, f.startFolder(f.savedIn, f.eventFolder()))
	name := widgets.NewEntry("")
	name.SetText(FileName(suggested))
	d := b.dialog(title, f.ctx.T("picker.save"))
	d.Body, d.Focus = widgets.Column(widgets.Grow(d.Body), widgets.Form(widgets.Field{Label: f.ctx.T("picker.name"), Control: name})), name
	b.onFile = func(file string) { name.SetText(file); f.ctx.Focus.Set(name) }
	b.list.OnTap = func(l dirEntry, _ int) {
		if !l.folder {
			name.SetText(l.name)
		}
	}
	var agreed string
	d.OnOK = func() error {
		path, err := b.savePath(name.Text, extension)
		if err != nil {
			return name.WrapError(err)
		}
		if _, err := os.Stat(path); err == nil && path != agreed {
			if !mayReplace {
				return name.WrapError(message.New("picker.exists", "File", filepath.Base(path)))
			}
			agreed = path
			d.problem.Set(f.ctx.T("picker.replace", "File", filepath.Base(path)), widgets.Warn)
			return ErrStayOpen
		}
		f.Folder, f.savedIn = filepath.Dir(path), filepath.Dir(path)
		return pick(path)
	}
	return f.ctx.Dialogs.Show(d)
}

func (b *browser) savePath(name, extension string) (string, error) {
	if name = unquote(name); name == "" {
		return "", message.New("picker.no-name")
	}
	if !strings.EqualFold(filepath.Ext(name), extension) {
		name += extension
	}
	path := expand(name, b.resolve(b.path.Text))
	return path, makeFolder(filepath.Dir(path))
}

// makeFolder makes one new folder at most, as a longer missing path is more likely a typing mistake.
func makeFolder(path string) error {
	if !isFolder(path) && os.Mkdir(path, 0o750) != nil {
		return message.New("picker.no-folder", "Path", path)
	}
	return nil
}

// FileName makes a text safe as a file's name on every system.
func FileName(text string) string {
	const longest = 120
	safe := []rune(strings.Map(func(r rune) rune {
		if strings.ContainsRune(`<>:"/\|?*`, r) {
			return '-'
		}
		return r
	}, widgets.Printable(text)))
	if len(safe) > longest {
		safe = append(safe[:longest/2], safe[len(safe)-longest/2:]...)
	}
	return strings.Trim(string(safe), " .")
}

// SaveWork writes a file, whole or not at all, off the UI thread.
type SaveWork func(ctx context.Context, path string, progress func(done, total int)) error

// Save asks where to save a file, suggesting a name with its extension, and has it written.
func (f *Files) Save(title, name string, write SaveWork) {
	f.save(title, name, write, func(string) {})
}

// SaveAndOpen is Save, after which the file opens in the system's viewer. The picker shows the warnings.
func (f *Files) SaveAndOpen(title, name string, write SaveWork, warnings ...string) {
	picker := f.save(title, name, write, f.View)
	picker.problem.Set(strings.Join(warnings, "\n"), widgets.Warn)
}

func (f *Files) save(title, name string, write SaveWork, then func(path string)) *Dialog {
	var picker *Dialog
	picker = f.PickSaveAs(title, name, func(path string) error {
		work := func(ctx context.Context, progress func(int, int)) error { return write(ctx, path, progress) }
		return picker.Run(work, func() {
			f.ctx.Toasts.Success(f.ctx.T("ui.saved", "File", filepath.Base(path), "Folder", filepath.Dir(path)))
			then(path)
		})
	})
	return picker
}

// View opens a file in the system's viewer.
func (f *Files) View(path string) {
	if err := f.host.View(path); err != nil {
		f.ctx.Toasts.Warn(f.ctx.T("ui.no-viewer", "Path", path))
	}
}
