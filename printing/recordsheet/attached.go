package recordsheet

import (
	"fmt"
	"strconv"

	"boutdesk/model/message"
	"boutdesk/printing/page"
)

// attachedBodies shows the organiser's own pictures, under a line with what the desk knows of the unit.
func (d drawer) attachedBodies(fetch func(name string) ([]byte, error)) ([]body, error) {
	var bodies []body
	for i, name := range d.Sheet.Pages {
		picture, err := loadPicture(fetch, name)
		if err != nil {
			return nil, message.New("recordsheet.attachment-unreadable", "Unit", d.Name(), "Cause", err)
		}
		bodies = append(bodies, func(c *page.Canvas, area page.Rect) {
			if i == 0 {
				d.drawSummary(c, area.CutTop(page.BiroHeight))
				area.CutTop(page.Gap)
			}
			if picture.Aspect() <= 1 {
				c.Picture(area, picture)
				return
			}
			// A wide picture is turned on its side, so that it fills the page.
			c.Turned(1, area.Centre(), func() { c.Picture(area.Centred(area.H, area.W), picture) })
		})
	}
	if len(bodies) == 0 {
		return nil, message.New("recordsheet.attachment-missing", "Unit", d.Name())
	}
	return bodies, nil
}

func loadPicture(fetch func(name string) ([]byte, error), name string) (*page.Picture, error) {
	if fetch == nil {
		return nil, message.New("recordsheet.no-attachments")
	}
	data, err := fetch(name)
	if err != nil {
		return nil, err
	}
	return page.NewPicture(data)
}

func (d drawer) drawSummary(c *page.Canvas, r page.Rect) {
	t, boxes := d.loc.T, r.SplitX(0, 3, 1.2, 4, 2, 1.8, 3.4, 2)
	skills, value, points := "", "", ""
	if !d.crew.BlankSkills {
		skills = fmt.Sprintf("%d / %d", d.crew.Gunnery, d.crew.Piloting)
	}
	if d.BV.Known() {
		value = d.loc.Number(d.entry().BV())
	}
	if d.Points() > 0 {
		points = strconv.Itoa(d.Points())
	}
	c.Field(boxes[0], t("recordsheet.type"), d.loc.Say(d.Type))
	c.Field(boxes[1], t("recordsheet.tons"), strconv.Itoa(d.Tons))
	c.Field(boxes[2], t("recordsheet.name"), d.crew.Name)
	c.Field(boxes[3], t("recordsheet.skills"), skills)
	c.Field(boxes[4], t("recordsheet.bv"), value)
	c.BiroBox(boxes[5], t("recordsheet.points-lost"))
	c.Field(boxes[6], t("recordsheet.points-total"), points)
}
