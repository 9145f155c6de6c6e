// Package boltcheck checks the pages of a bbolt file before bbolt follows them.
//
// bbolt trusts its pages: a damaged one makes it panic, loop or die of SIGBUS,
// and a damaged meta page makes it drop the last commit without a word. So a
// file is first walked here, as plain bytes, with every offset checked.
package boltcheck

import (
	"bytes"
	"encoding/binary"
	"hash/fnv"
	"slices"

	"boutdesk/model/message"
)

// PageSize is fixed, so that a file is laid out alike on every machine.
const PageSize = 4096

const (
	headerSize  = 16 // of a page: id, kind, count, overflow
	elementSize = 16 // of an entry in a page's table
	bucketSize  = 16 // of a bucket's header: root page, sequence
	boltMagic   = 0xED0CDAED
	boltVersion = 2

	branchPage   = 0x01
	leafPage     = 0x02
	metaPage     = 0x04
	freelistPage = 0x10
	bucketFlag   = 0x01
	// longFreelist as a page's count means that the real count follows.
	longFreelist = 0xFFFF
	// maxDepth is far beyond any real tree, and stops a chain of pages from exhausting the stack.
	maxDepth = 32
)

var little = binary.LittleEndian

// meta is one of the two pages that say where a commit's tree starts.
type meta struct{ root, freelist, pages, commit uint64 }

// Check returns the first damage that it finds in the bytes of a file.
func Check(image []byte) error {
	m, err := newestMeta(image)
	if err != nil {
		return err
	}
	return checkCommit(image, m)
}

// IntactCommits returns a file for each commit that the damage has spared, the
// newest first. A file holds its last two commits.
func IntactCommits(image []byte) (files [][]byte) {
	first, _ := readMeta(image, 0)
	second, _ := readMeta(image, 1)
	order := []int{0, 1}
	if second.commit > first.commit {
		order = []int{1, 0}
	}
	for _, page := range order {
		if m, valid := readMeta(image, page); valid && checkCommit(image, m) == nil {
			// With both meta pages alike but for their ids, bbolt has no other commit to choose.
			file, other := bytes.Clone(image), 1-page
			copy(file[other*PageSize:], image[page*PageSize:][:PageSize])
			little.PutUint64(file[other*PageSize:], uint64(other))
			files = append(files, file)
		}
	}
	return files
}

// IsBolt reports whether the first two pages of a file are bbolt's, damaged or not.
func IsBolt(start []byte) bool { return hasMagic(start, 0) || hasMagic(start, 1) }

func hasMagic(image []byte, page int) bool {
	at := page*PageSize + headerSize
	return len(image) >= at+4 && little.Uint32(image[at:]) == boltMagic
}

func readMeta(image []byte, page int) (m meta, valid bool) {
	if len(image) < (page+1)*PageSize {
		return meta{}, false
	}
	header, body := image[page*PageSize:], image[page*PageSize+headerSize:]
	sum := fnv.New64a()
	sum.Write(body[:56])
	m = meta{little.Uint64(body[16:]), little.Uint64(body[32:]), little.Uint64(body[40:]), little.Uint64(body[48:])}
	return m, hasMagic(image, page) && little.Uint64(body[56:]) == sum.Sum64() &&
		little.Uint32(body[4:]) == boltVersion && little.Uint32(body[8:]) == PageSize &&
		little.Uint64(header) == uint64(page) && little.Uint16(header[8:]) == metaPage
}

// newestMeta insists on both meta pages, as the damaged one might be the newer.
func newestMeta(image []byte) (meta, error) {
	first, firstValid := readMeta(image, 0)
	second, secondValid := readMeta(image, 1)
	switch {
	case len(image) == 0:
		return meta{}, message.New("damage.empty")
	case !IsBolt(image):
		return meta{}, message.New("damage.foreign")
	case len(image) < 2*PageSize:
		return meta{}, message.New("damage.truncated", "Has", len(image), "Needs", 4*PageSize)
	case !firstValid || !secondValid:
		return meta{}, message.New("damage.header")
	case second.commit > first.commit:
		return second, nil
	}
	return first, nil
}

// pageReader walks the pages of one commit, and lets each be used only once.
type pageReader struct {
	image []byte
	used  []bool
}

// element is an entry of a page. A branch has a child where a leaf has a value.
type element struct {
	key, value []byte
	child      uint64
	isBucket   bool
}

func checkCommit(image []byte, m meta) error {
	if m.pages > uint64(len(image)/PageSize) {
		return message.New("damage.truncated", "Has", len(image), "Needs", int(m.pages*PageSize))
	}
	r := pageReader{image, make([]bool, m.pages)}
	roots, err := r.tree(m.root, 0)
	if err != nil {
		return err
	}
	for _, root := range roots {
		if !root.isBucket || len(root.value) < bucketSize {
			return badPage(m.root)
		}
		if err := r.bucket(root.value, m.root); err != nil {
			return err
		}
	}
	return r.freelist(m.freelist)
}

func badPage(id uint64) error { return message.New("damage.page", "Page", id) }

// bucket checks a bucket whose header stands on page id. A small one follows its header there.
func (r *pageReader) bucket(header []byte, id uint64) error {
	var leaves []element
	var err error
	if root := little.Uint64(header); root != 0 {
		leaves, err = r.tree(root, 0)
	} else if inline := header[bucketSize:]; len(inline) >= headerSize && kindOf(inline) == leafPage {
		leaves, err = elements(inline, id)
	} else {
		err = badPage(id)
	}
	if slices.ContainsFunc(leaves, func(leaf element) bool { return leaf.isBucket }) {
		return message.New("damage.foreign")
	}
	return err
}

// tree returns the leaves' elements under a page, in order.
func (r *pageReader) tree(id uint64, depth int) ([]element, error) {
	page, ok := r.claim(id)
	if !ok || depth > maxDepth {
		return nil, badPage(id)
	}
	entries, err := elements(page, id)
	if err != nil || kindOf(page) == leafPage {
		return entries, err
	}
	var leaves []element
	for _, entry := range entries {
		below, err := r.tree(entry.child, depth+1)
		if err != nil {
			return nil, err
		}
		// A wrong key in a branch would hide records from later writes.
		if len(below) == 0 || !bytes.Equal(below[0].key, entry.key) || !follows(leaves, entry.key) {
			return nil, badPage(id)
		}
		leaves = append(leaves, below...)
	}
	return leaves, nil
}

func follows(earlier []element, key []byte) bool {
	return len(earlier) == 0 || bytes.Compare(earlier[len(earlier)-1].key, key) < 0
}

func kindOf(page []byte) uint16  { return little.Uint16(page[8:]) }
func countOf(page []byte) uint64 { return uint64(little.Uint16(page[10:])) }

func elements(page []byte, id uint64) ([]element, error) {
	kind, count := kindOf(page), countOf(page)
	known := kind == leafPage || kind == branchPage && count > 0
	if !known || headerSize+count*elementSize > uint64(len(page)) {
		return nil, badPage(id)
	}
	entries := make([]element, 0, count)
	for i := range count {
		e, ok := readElement(page[headerSize+i*elementSize:], kind)
		if !ok || !follows(entries, e.key) {
			return nil, badPage(id)
		}
		entries = append(entries, e)
	}
	return entries, nil
}

// readElement reads the element that rest starts with; its offsets count from there.
func readElement(rest []byte, kind uint16) (e element, ok bool) {
	word := func(n int) uint64 { return uint64(little.Uint32(rest[4*n:])) }
	start, keySize, valueSize := word(1), word(2), word(3)
	if kind == branchPage {
		start, keySize, valueSize = word(0), word(1), 0
		e.child = little.Uint64(rest[8:])
	} else {
		e.isBucket = word(0)&bucketFlag != 0
	}
	if keySize == 0 || start+keySize+valueSize > uint64(len(rest)) {
		return e, false
	}
	e.key, e.value = rest[start:][:keySize], rest[start+keySize:][:valueSize]
	return e, true
}

// freelist makes sure that the next write cannot land on a page in use.
func (r *pageReader) freelist(id uint64) error {
	page, ok := r.claim(id)
	if !ok || kindOf(page) != freelistPage {
		return badPage(id)
	}
	count, ids := countOf(page), page[headerSize:]
	if count == longFreelist {
		count, ids = little.Uint64(ids), ids[8:]
	}
	if count > uint64(len(ids)/8) {
		return badPage(id)
	}
	for i := range count {
		if !r.use(little.Uint64(ids[8*i:])) {
			return badPage(id)
		}
	}
	return nil
}

// claim returns a page together with the pages that it overflows into.
func (r *pageReader) claim(id uint64) ([]byte, bool) {
	if !r.use(id) {
		return nil, false
	}
	page := r.image[id*PageSize:]
	overflow := uint64(little.Uint32(page[12:]))
	for i := range overflow {
		if !r.use(id + 1 + i) {
			return nil, false
		}
	}
	return page[:(overflow+1)*PageSize], little.Uint64(page) == id
}

func (r *pageReader) use(id uint64) bool {
	if id < 2 || id >= uint64(len(r.used)) || r.used[id] {
		return false
	}
	r.used[id] = true
	return true
}
