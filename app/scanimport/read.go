// Package scanimport enters what was read from scans and photos into an event,
// and keeps whatever is doubtful for the desk to review.
package scanimport

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"sync"

	"golang.org/x/sync/semaphore"

	"boutdesk/app/scan"
	"boutdesk/app/scan/scanfile"
	"boutdesk/app/store"
	"boutdesk/model/message"
	"boutdesk/model/xslices"
)

// Page is what was found on one page of a file.
type Page struct {
	Path string
	// Number counts from 1. It is 0 for a file that could not be opened.
	Number int
	Forms  []scan.Form
	// Problem says why the page, or one of its forms, was not read.
	Problem error
	// Undecoded is set if the problem lies with the file, and not with what is on the page.
	Undecoded bool
}

// Progress says how far reading is: which page of which file.
type Progress struct {
	Path                     string
	File, Files, Page, Pages int
}

// Count is how many files are done, or of a single file how many pages.
func (p Progress) Count() (done, total int) {
	if p.Files > 1 {
		return p.File - 1, p.Files
	}
	return p.Page - 1, p.Pages
}

// Message names the file and the page.
func (p Progress) Message() message.Message {
	return message.New("scan.progress", "Name", filepath.Base(p.Path), "File", p.File, "Files", p.Files, "Page", p.Page, "Pages", p.Pages)
}

// memoryBudget is the most bytes of decoded pictures at one time. A larger picture is read alone.
const memoryBudget = 96 << 20

// Read finds the forms in files and in the scans of folders, on all cores. It changes
// nothing, and fails only if it is cancelled. progress may be nil.
func Read(ctx context.Context, paths []string, progress func(Progress)) ([]Page, error) {
	r := reader{ctx: ctx, memory: semaphore.NewWeighted(memoryBudget)}
	var files []string
	for _, path := range paths {
		inside, err := scansIn(path)
		if files = append(files, inside...); err != nil {
			r.pages = append(r.pages, &Page{Path: path, Problem: err, Undecoded: true})
		}
	}
	for i, path := range files {
		r.readFile(path, func(page, pages int) {
			if progress != nil {
				progress(Progress{path, i + 1, len(files), page, pages})
			}
		})
	}
	r.closing.Wait()
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return xslices.Map(r.pages, func(p *Page) Page { return *p }), nil
}

// scansIn lists the scans in a folder, or else the path itself.
func scansIn(path string) ([]string, error) {
	if !store.IsFolder(path) {
		return []string{path}, nil
	}
	entries, err := os.ReadDir(path)
	if err != nil {
		return nil, store.ReadError(path, err)
	}
	var files []string
	for _, entry := range entries {
		if !entry.IsDir() && scanfile.IsScanName(entry.Name()) {
			files = append(files, filepath.Join(path, entry.Name()))
		}
	}
	if len(files) == 0 {
		return nil, errNoScans
	}
	return files, nil
}

var errNoScans = message.New("scan.no-scans-in-folder")

type reader struct {
	ctx     context.Context
	memory  *semaphore.Weighted
	closing sync.WaitGroup
	pages   []*Page
	// pictures holds one picture for each different reading, so that repeats of a sheet take no memory.
	pictures sync.Map
}

// readFile starts the reading of each page as soon as there is a core and memory for it.
func (r *reader) readFile(path string, progress func(page, pages int)) {
	if r.ctx.Err() != nil {
		return
	}
	file, err := scanfile.Open(r.ctx, path)
	if err != nil {
		r.pages = append(r.pages, &Page{Path: path, Problem: err, Undecoded: true})
		return
	}
	var reading sync.WaitGroup
	for i := 0; i < file.Pages() && r.ctx.Err() == nil; i++ {
		progress(i+1, file.Pages())
		found := &Page{Path: path, Number: i + 1}
		r.pages = append(r.pages, found)
		page, err := file.Page(r.ctx, i)
		// No page counts for less than a core's share, which limits how many are read at once.
		weight := min(max(page.Bytes, memoryBudget/int64(runtime.GOMAXPROCS(0))), memoryBudget)
		if err = cmp.Or(err, r.ctx.Err()); err == nil {
			err = r.memory.Acquire(r.ctx, weight)
		}
		if err != nil {
			found.Problem, found.Undecoded = err, true
			continue
		}
		reading.Go(func() {
			defer r.memory.Release(weight)
			if r.readPage(found, page); page.Bytes > memoryBudget/2 {
				runtime.GC() // or the next large picture would come on top of this one
			}
		})
	}
	r.closing.Go(func() {
		reading.Wait()
		file.Close()
	})
}

func (r *reader) readPage(p *Page, page scanfile.Page) {
	// One strange picture must not end the program, and lose the rest of the stack.
	defer func() {
		if cause := recover(); cause != nil {
			p.Forms, p.Problem, p.Undecoded = nil, message.New("scan.fault", "Cause", fmt.Sprint(cause)), true
		}
	}()
	picture, err := page.Decode()
	if err != nil {
		p.Problem, p.Undecoded = err, true
		return
	}
	p.Forms, p.Problem = scan.Read(picture)
	for i, f := range p.Forms {
		kept, _ := r.pictures.LoadOrStore(fmt.Sprint(f.Spec, f.Lines), f.Picture)
		p.Forms[i].Picture = kept.([]byte)
	}
}
