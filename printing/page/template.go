package page

import "github.com/jung-kurt/gofpdf"

type templateKey struct {
	key  any
	size Size
}

// Template draws what many pages have in common. Only the first call with a
// key runs draw; later pages of the same size refer to that drawing, which
// saves time and bytes. The key must be comparable, and must differ whenever
// the drawing does: a pointer, or a struct type of the caller's own.
func (c *Canvas) Template(key any, draw func(*Canvas)) {
	if c.templates == nil {
		draw(c)
		return
	}
	id := templateKey{key, c.size}
	template, drawn := c.templates[id]
	if !drawn {
		fresh := c.pdf.CreateTemplate(func(t *gofpdf.Tpl) { draw(&Canvas{pdf: &t.Fpdf, size: c.size}) })
		template = namedTemplate{fresh, fresh.ID()}
		c.templates[id] = template
	}
	c.pdf.UseTemplate(template)
}

// namedTemplate remembers its ID, for which gofpdf would hash the whole drawing on every use.
type namedTemplate struct {
	gofpdf.Template
	id string
}

func (t namedTemplate) ID() string { return t.id }
