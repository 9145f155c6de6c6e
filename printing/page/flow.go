package page

import "boutdesk/model/xslices"

// Block is content that finds its own height: a Heading, Paragraph, Table,
// Space, Drawing or Together.
type Block interface {
	// strips cuts the block into the pieces between which a column may end.
	strips(width float64) []strip
}

type strip struct {
	height float64
	draw   func(*Canvas, Rect)
	// keep holds the strip in one column with the next.
	keep bool
	// space is dropped at the top and the bottom of a column.
	space bool
	// head is repeated above the strip if that opens a column.
	head *strip
}

func stripsOf(width float64, blocks []Block) []strip {
	var all []strip
	for _, b := range blocks {
		all = append(all, b.strips(width)...)
	}
	return all
}

// Height is the room that blocks need in one column of this width.
func Height(width float64, blocks ...Block) float64 {
	return heightOf(trimSpace(stripsOf(width, blocks)))
}

// Blocks draws blocks down from the top of r and returns what is left of it.
// It does not break them: check with Height, or use a Flow.
func (c *Canvas) Blocks(r Rect, blocks ...Block) Rect {
	for _, s := range trimSpace(stripsOf(r.W, blocks)) {
		if box := r.CutTop(s.height); s.draw != nil {
			s.draw(c, box)
		}
	}
	return r
}

func heightOf(strips []strip) float64 {
	return xslices.Sum(strips, func(s strip) float64 { return s.height })
}

func trimSpace(strips []strip) []strip {
	for len(strips) > 0 && strips[0].space {
		strips = strips[1:]
	}
	for len(strips) > 0 && strips[len(strips)-1].space {
		strips = strips[:len(strips)-1]
	}
	return strips
}

// Flow runs blocks down the columns of as many pages as they need.
type Flow struct {
	Size Size
	// Columns is the number of columns on a page, by default one.
	Columns int
	Blocks  []Block
}

// columnGap is the space between the columns of a Flow.
const columnGap = 5.0

// Pages lays the flow out, on one page at least. head gives the head of each, counting from 1.
func (f Flow) Pages(head func(number, total int) Head) []Page {
	areas := f.Size.Body().Columns(max(f.Columns, 1), columnGap)
	columns := Split(areas[0], f.Blocks...)
	pages := make([]Page, max(1, (len(columns)+len(areas)-1)/len(areas)))
	for i := range pages {
		h := head(i+1, len(pages))
		own := columns[i*len(areas) : min((i+1)*len(areas), len(columns))]
		pages[i] = Headed(f.Size, h, func(c *Canvas, _ Rect) {
			for n, column := range own {
				c.Blocks(areas[n], column)
			}
		})
	}
	return pages
}

// Split breaks blocks into parts that each fit the area.
func Split(area Rect, blocks ...Block) []Block {
	var columns []Block
	for strips := trimSpace(stripsOf(area.W, blocks)); len(strips) > 0; strips = trimSpace(strips) {
		var column laidOut
		if head := strips[0].head; head != nil {
			column = append(column, *head)
		}
		room := area.H - heightOf(column)
		n := fitting(strips, room)
		column = append(column, strips[:n]...)
		// A strip that is higher than a whole column is squeezed into it.
		last := &column[len(column)-1]
		last.height = min(last.height, room)
		columns, strips = append(columns, column), strips[n:]
	}
	return columns
}

// fitting counts the strips that go into one column: always one at least.
func fitting(strips []strip, room float64) int {
	lastBreak := 0
	for i, s := range strips {
		if room -= s.height; room < -slack && !s.space {
			if lastBreak == 0 {
				return max(i, 1)
			}
			return lastBreak
		}
		if !s.keep {
			lastBreak = i + 1
		}
	}
	return len(strips)
}

type laidOut []strip

func (l laidOut) strips(float64) []strip { return l }
