package printing

import (
	"math"
	"strconv"

	"boutdesk/model/message"
	"boutdesk/model/tournament"
	"boutdesk/printing/page"
)

// certificates come in the order of the places, for everyone whose place is settled and who was not excluded.
func certificates(j *Job) ([]page.Page, error) {
	if j.Blank {
		return []page.Page{j.certificate(tournament.FinalRow{}, 0)}, nil
	}
	if !j.Event.Closed() {
		return nil, message.New("knockout.error.not-closed")
	}
	if !j.Event.Bracket().Finished() {
		j.note(message.New("mainpaper.certificate.early"))
	}
	rows := j.Event.FinalStandings()
	var pages []page.Page
	for _, row := range rows {
		if row.EarnsCertificate() && j.Players.HasPlayer(row.Player.Number) {
			pages = append(pages, bindFolder(row.Player.Label(), []page.Page{j.certificate(row, len(rows))})...)
		}
	}
	return pages, nil
}

// certificate is blank, for the biro, if the row is the zero value.
func (j *Job) certificate(row tournament.FinalRow, field int) page.Page {
	return page.Page{Size: j.Size, Draw: func(c *page.Canvas) {
		c.Template(certificateArt{}, j.certificateFrame)
		parts := certificateParts(j.Size)
		if row.Place == 0 {
			c.Rule(parts.name.Pad(10, 2), page.Pen{Width: page.Thin})
			return
		}
		c.Text(parts.name, row.Player.Name(), page.Style{Size: 38, Floor: 18, Bold: true, Align: page.Centre})
		c.Text(parts.club, page.Dotted(row.Player.Club, row.Player.City), page.Style{Size: 13, Align: page.Centre})
		c.Text(parts.medal.Centred(32, 30), strconv.Itoa(row.Place), page.Style{Size: 68, Floor: 30, Bold: true, Align: page.Centre})
		c.Text(parts.deed, j.deed(row, field), page.Style{Size: 20, Bold: true, Align: page.Centre})
		record := j.T("mainpaper.certificate.preliminary", "Count", row.Points, "Scores", j.Event.Settings.Pack().Totals(row.Tally))
		if row.Seed > 0 {
			record = page.Dotted(record, j.T("mainpaper.certificate.main", "Count", row.KnockOutWins, "Seed", row.Seed))
		}
		c.Text(parts.record, record, page.Style{Size: 10.5, Align: page.Centre})
	}}
}

func (j *Job) deed(row tournament.FinalRow, field int) string {
	if row.Champion {
		return j.T("mainpaper.certificate.champion", "Field", field)
	}
	return j.T("mainpaper.certificate.place", "Place", row.Place, "Field", field)
}

// certificateArt is the key of the template that all certificates share.
type certificateArt struct{}

type certificateAreas struct{ logo, title, event, name, club, medal, deed, record, signature page.Rect }

func certificateParts(size page.Size) certificateAreas {
	r := size.Printable().Pad(18, 16).SplitY(0, 18, 28, 20, 14, 22, 8, 78, 12, 9, 12, 20)
	return certificateAreas{r[0], r[1], r[2], r[4], r[5], r[6], r[7], r[8], r[10]}
}

func (j *Job) certificateFrame(c *page.Canvas) {
	edge := j.Size.Printable().Inset(1)
	c.Polygon(page.Pen{Width: 1.4}, page.Chamfered(edge, 14)...)
	c.Polygon(page.Pen{Width: page.Thin}, page.Chamfered(edge.Inset(2.5), 12.6)...)
	parts, details := certificateParts(j.Size), j.Event.Details
	if j.logo != nil {
		c.Picture(parts.logo, j.logo)
	} else {
		for i := -3.0; i <= 3; i++ {
			centre := parts.logo.Centre()
			c.Polygon(page.Pen{Fill: page.Black}, hexagon(page.Pt(centre.X+9*i, centre.Y), 4.2-0.9*math.Abs(i))...)
		}
	}
	c.Text(parts.title, j.T("mainpaper.certificate.title"), page.Style{Size: 60, Bold: true, Align: page.Centre})
	c.Text(parts.event, details.Name, page.Style{Size: 22, Floor: 14, Align: page.Centre})
	medal(c, parts.medal.Centre())
	when := parts.signature.Columns(2, 20)[0]
	when.CutBottom(5)
	c.Text(when, page.Dotted(details.Place, j.Date(details.Date)), page.Style{Size: 12, Anchor: page.Bottom})
	c.SignatureLines(parts.signature, 20, j.T("mainpaper.certificate.when"), j.T("mainpaper.certificate.organisers"))
}

// medal is a map hex inside a laurel wreath.
func medal(c *page.Canvas, centre page.Point) {
	c.Polygon(page.Pen{Width: 1.2}, hexagon(centre, 23)...)
	c.Polygon(page.Pen{Width: page.Thin}, hexagon(centre, 20.8)...)
	const radius, leaves = 30.0, 10
	for _, side := range []float64{-1, 1} {
		var stem []page.Point
		for i := range leaves {
			// The stem rises from the bottom of the circle, and its leaves get smaller towards the tip.
			turn, length := 0.1+0.235*float64(i), 9-0.25*float64(i)
			at := page.Pt(centre.X+side*radius*math.Sin(turn), centre.Y+radius*math.Cos(turn))
			stem = append(stem, at)
			spreads := []float64{-0.55, 0.75}
			if i == leaves-1 {
				spreads = append(spreads, 0.1)
			}
			for _, spread := range spreads {
				c.Polygon(page.Pen{Fill: page.Black}, leaf(at, side*math.Cos(turn+spread), -math.Sin(turn+spread), length)...)
			}
		}
		c.Polyline(page.Pen{Width: page.Medium}, stem...)
	}
}

// leaf is a pointed oval that grows from a point in the direction dx, dy.
func leaf(from page.Point, dx, dy, length float64) []page.Point {
	const steps = 16
	outline := make([]page.Point, steps)
	for i := range outline {
		phase := 2 * math.Pi * float64(i) / steps
		along, across := length*(1-math.Abs(1-phase/math.Pi)), 0.15*length*math.Sin(phase)
		outline[i] = page.Pt(from.X+along*dx-across*dy, from.Y+along*dy+across*dx)
	}
	return outline
}

func hexagon(centre page.Point, radius float64) []page.Point {
	corners := make([]page.Point, 6)
	for i := range corners {
		sin, cos := math.Sincos(float64(i) * math.Pi / 3)
		corners[i] = page.Pt(centre.X+radius*cos, centre.Y+radius*sin)
	}
	return corners
}
