package ui

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"boutdesk/app/home"
	"boutdesk/model/xslices"
	"boutdesk/views/widgets"
)

// dirEntry is a file or folder in a browser's list.
type dirEntry struct {
	name   string
	folder bool
}

func (b *browser) icon(l dirEntry) fyne.Resource {
	switch {
	case l == thisFolder:
		return theme.ConfirmIcon()
	case l == parentFolder:
		return theme.MoveUpIcon()
	case l.folder:
		return theme.FolderIcon()
	case b.takesSeveral:
		return widgets.CheckIcon(slices.Contains(b.ticked, b.pathOf(l)))
	}
	return theme.FileIcon()
}

// browser is what all pickers share: a path that can be typed, above a list
// of the folder that follows the typing.
type browser struct {
	ctx        *Context
	path       *widgets.Entry
	list       *widgets.Table[dirEntry]
	extensions []string
	showsFiles bool
	// takesFolders adds a first row that stands for the folder itself.
	takesFolders bool
	// takesSeveral gives the files tick boxes; ticked holds their paths, from any folder.
	takesSeveral bool
	ticked       []string
	onFile       func(name string)

	folder   string
	contents []dirEntry
	// browsing is true once the list was used after the last letter was typed.
	browsing bool
}

// The rows that stand for the folder itself and for its parent.
var thisFolder, parentFolder = dirEntry{".", true}, dirEntry{"..", true}

// open readies a browser of which only the choice of what to show is set.
func (b *browser) open(f *Files, folder string) *browser {
	b.ctx = f.ctx
	special := map[dirEntry]string{thisFolder: f.ctx.T("picker.this-folder"), parentFolder: f.ctx.T("picker.up")}
	b.list = widgets.NewTable(widgets.Col[dirEntry]{Grow: 1, Text: func(l dirEntry) string { return cmp.Or(special[l], l.name) }, Icon: b.icon})
	b.list.Empty = f.ctx.T("picker.empty")
	b.list.OnActivate = b.activate
	b.list.OnSelect = func(dirEntry) { b.browsing = true }
	b.path = widgets.NewSearch("", b, b.follow)
	b.path.ActionItem = nil
	steer := b.path.OnKey
	b.path.OnKey = func(key fyne.KeyName) bool { return key != fyne.KeyEscape && steer(key) }
	b.enter(folder)
	return b
}

func (b *browser) dialog(title, action string) *Dialog {
	places := widgets.SpacedColumn(2)
	for _, p := range b.ctx.Files.places() {
		button := widgets.NewButton(p.name, func() { b.enter(p.path); b.ctx.Focus.Set(b.path) }).Quiet().WithIcon(p.icon)
		places.Objects = append(places.Objects, widgets.Row(button))
	}
	hint := b.ctx.T("picker.hint")
	if b.takesSeveral {
		hint += " " + b.ctx.T("picker.hint-several")
	}
	body := widgets.Column(b.path.WithError(), widgets.Grow(widgets.Beside(widgets.Grow(b.list), places)), widgets.NewHint(hint))
	return &Dialog{Title: title, Body: body, OK: action, Width: 720, Height: 520, Focus: b.path}
}

// HandleKey implements KeyTarget. Enter is the list's only after the arrows were used.
func (b *browser) HandleKey(key fyne.KeyName) bool {
	return (b.browsing || !widgets.IsEnter(key)) && b.list.HandleKey(key)
}

func (b *browser) activate(l dirEntry) {
	if l.folder {
		b.enter(b.pathOf(l))
	} else if b.onFile != nil {
		b.onFile(l.name)
	}
}

func (b *browser) enter(folder string) {
	folder, _ = filepath.Abs(folder)
	b.path.SetText(strings.TrimSuffix(folder, string(filepath.Separator)) + string(filepath.Separator))
	b.path.SelectAll()
	b.follow(b.path.Text) // also if the text was that already
}

// follow lists the folder that the typed path lies in, narrowed to the name begun.
func (b *browser) follow(text string) {
	folder, begun := filepath.Split(unquote(text))
	// Typing a relative path must not change the folder against which it is resolved.
	rooted := filepath.IsAbs(folder) || strings.HasPrefix(folder, "~")
	if folder = b.resolve(folder); rooted && folder != b.folder && isFolder(folder) {
		b.folder, b.contents = folder, b.read(folder)
	}
	b.list.SetRows(slices.DeleteFunc(slices.Clone(b.contents), func(l dirEntry) bool {
		return !strings.Contains(strings.ToLower(l.name), strings.ToLower(begun)) || begun != "" && l == thisFolder
	}))
	b.list.Select(0)
	b.browsing = false
}

func (b *browser) read(folder string) []dirEntry {
	var folders, files []dirEntry
	if b.takesFolders {
		folders = append(folders, thisFolder)
	}
	if filepath.Dir(folder) != folder {
		folders = append(folders, parentFolder)
	}
	entries, _ := os.ReadDir(folder) // a folder that cannot be read looks empty
	slices.SortFunc(entries, func(a, b os.DirEntry) int { return cmp.Compare(strings.ToLower(a.Name()), strings.ToLower(b.Name())) })
	for _, entry := range entries {
		switch name := entry.Name(); {
		case strings.HasPrefix(name, "."):
		case entry.IsDir() || !entry.Type().IsRegular() && isFolder(filepath.Join(folder, name)): // a link, or a junction on Windows
			folders = append(folders, dirEntry{name, true})
		case b.showsFiles && (len(b.extensions) == 0 || slices.Contains(b.extensions, strings.ToLower(filepath.Ext(name)))):
			files = append(files, dirEntry{name, false})
		}
	}
	return append(folders, files...)
}

// chosen is the typed path, or the list's row if that was used last or completes a begun name.
func (b *browser) chosen() string {
	typed := b.resolve(b.path.Text)
	_, err := os.Stat(typed)
	if row, ok := b.list.Selected(); ok && (b.browsing || err != nil && filepath.Dir(typed) == b.folder) {
		return b.pathOf(row)
	}
	return typed
}

func (b *browser) pathOf(l dirEntry) string { return filepath.Join(b.folder, l.name) }

// tick ticks the selected file, or takes its tick away. It reports whether a file is selected.
func (b *browser) tick() bool {
	row, ok := b.list.Selected()
	if !ok || row.folder {
		return false
	}
	b.ticked = xslices.Toggle(b.ticked, b.pathOf(row))
	b.list.Refresh()
	return true
}

func (b *browser) resolve(text string) string { return expand(unquote(text), b.folder) }

// expand makes a typed path absolute.
func expand(path, base string) string {
	if rest, ok := strings.CutPrefix(filepath.ToSlash(path)+"/", "~/"); ok {
		home, _ := os.UserHomeDir()
		return filepath.Join(home, rest)
	}
	if filepath.IsAbs(path) {
		return filepath.Clean(path)
	}
	return filepath.Join(base, path)
}

// unquote drops the quotes that Windows puts round a copied path.
func unquote(text string) string { return strings.Trim(strings.TrimSpace(text), `"`) }

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// place is a folder that a picker offers a button for.
type place struct {
	name, path string
	icon       fyne.Resource
}

func (f *Files) places() []place {
	places := []place{
		{f.ctx.T("picker.event-folder"), f.eventFolder(), theme.FolderIcon()},
		{f.ctx.T("picker.home"), home.User().Home, theme.HomeIcon()},
		{f.ctx.T("picker.desktop"), home.User().Desktop, theme.DesktopIcon()},
		{f.ctx.T("picker.documents"), home.User().Documents, theme.DocumentIcon()},
		{f.ctx.T("picker.downloads"), home.User().Downloads, theme.DownloadIcon()},
	}
	for _, drive := range drives() {
		places = append(places, place{cmp.Or(filepath.VolumeName(drive), filepath.Base(drive)), drive, theme.StorageIcon()})
	}
	return slices.DeleteFunc(places, func(p place) bool { return !isFolder(p.path) })
}

// drives lists where a USB stick may be.
func drives() (paths []string) {
	if filepath.Separator == '\\' {
		for letter := 'C'; letter <= 'Z'; letter++ {
			paths = append(paths, string(letter)+`:\`)
		}
		return paths
	}
	for _, pattern := range []string{"/media/*/*", "/run/media/*/*", "/Volumes/*"} {
		found, _ := filepath.Glob(pattern)
		paths = append(paths, found...)
	}
	return paths
}

// startFolder is where a picker starts, unless one of the preferred folders exists.
func (f *Files) startFolder(preferred ...string) string {
	for _, folder := range append(preferred, f.Folder, f.eventFolder(), home.User().Documents, home.User().Home) {
		if isFolder(folder) {
			return folder
		}
	}
	return "."
}

// eventFolder is empty for a demo, which lies among the program's data, where nobody would find a PDF again.
func (f *Files) eventFolder() string {
	if f.ctx.Desk == nil || strings.HasPrefix(f.ctx.Desk.Path(), f.ctx.Desk.Home().OrSystem().Data+string(filepath.Separator)) {
		return ""
	}
	return filepath.Dir(f.ctx.Desk.Path())
}
