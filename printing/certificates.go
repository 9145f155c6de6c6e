package printing

import (
	"math"
	"strconv"
	"strings"

	"boutdesk/model/message"
	"boutdesk/model/roster"
	"boutdesk/model/tournament"
	"boutdesk/printing/page"
)

// certificates come in the order of the places, for everyone whose place is settled and who was not excluded.
func certificates(j *Job) ([]page.Page, error) {
	if j.Blank {
		return []page.Page{j.certificate(honour{})}, nil
	}
	if !j.Event.Closed() {
		return nil, j.notClosed()
	}
	if j.Event.Stage() != tournament.Finished {
		j.note(message.New("mainpaper.certificate.early"))
	}
	rows := j.Event.FinalStandings()
	var pages []page.Page
	for _, row := range rows {
		if row.EarnsCertificate() && j.Players.HasPlayer(row.Player.Number) {
			pages = append(pages, bindFolder(row.Player.Label(), []page.Page{j.certificate(j.placeHonour(row, len(rows)))})...)
		}
	}
	return pages, nil
}

// honour is what a certificate says. Fields that are zero are left blank, to be filled in by hand.
type honour struct {
	player roster.Player
	// The medal shows the place, or a star for a prize.
	place        int
	star         bool
	deed, record string
}

func (j *Job) placeHonour(row tournament.FinalRow, field int) honour {
	totals := j.Event.Settings.Pack().Totals(row.Tally)
	record := j.T("mainpaper.certificate.preliminary", "Count", row.Points, "Scores", totals)
	if !j.Event.Settings.HasKnockOut() {
		record = j.T("packpaper.certificate.record", "Count", row.Points, "Scores", totals)
	}
	if row.Seed > 0 {
		record = page.Dotted(record, j.T("mainpaper.certificate.main", "Count", row.KnockOutWins, "Seed", row.Seed))
	}
	return honour{player: row.Player, place: row.Place, deed: j.deed(row, field), record: record}
}

func (j *Job) certificate(h honour) page.Page {
	return page.Page{Size: j.Size, Draw: func(c *page.Canvas) {
		c.Template(certificateArt{}, j.certificateFrame)
		parts := j.certificateParts()
		if h.player.ID == 0 {
			c.Rule(parts.name.Pad(10, 2), page.Pen{Width: page.Thin})
		}
		c.Text(parts.name, h.player.Name(), page.Style{Size: 38, Floor: 18, Bold: true, Align: page.Centre})
		c.Text(parts.club, page.Dotted(h.player.Club, h.player.City), page.Style{Size: 13, Align: page.Centre})
		if h.star {
			c.Polygon(page.Pen{Fill: page.Black}, star(parts.medal.Centre(), 14)...)
		} else if h.place > 0 {
			c.Text(parts.medal.Centred(32, 30), strconv.Itoa(h.place), page.Style{Size: 68, Floor: 30, Bold: true, Align: page.Centre})
		}
		c.Text(parts.deed, h.deed, page.Style{Size: 20, Bold: true, Align: page.Centre})
		c.Text(parts.record, h.record, page.Style{Size: 10.5, Align: page.Centre})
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

type certificateAreas struct{ logo, title, event, name, club, medal, deed, record, text, signature page.Rect }

func (j *Job) certificateParts() certificateAreas {
	area := j.Size.Printable().Pad(18, 16)
	r := area.SplitY(0, 18, 28, 20, 14, 22, 8, 78, 12, 9, 12, 20)
	if !j.Event.Settings.Texts.Certificate.IsZero() {
		r = area.SplitY(0, 18, 28, 18, 6, 22, 8, 78, 12, 9, 24, 18)
	}
	return certificateAreas{r[0], r[1], r[2], r[4], r[5], r[6], r[7], r[8], r[9], r[10]}
}

func (j *Job) certificateFrame(c *page.Canvas) {
	edge := j.Size.Printable().Inset(1)
	c.Polygon(page.Pen{Width: 1.4}, page.Chamfered(edge, 14)...)
	c.Polygon(page.Pen{Width: page.Thin}, page.Chamfered(edge.Inset(2.5), 12.6)...)
	parts, details := j.certificateParts(), j.Event.Details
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
	own := strings.Join(strings.Fields(j.Say(j.Event.Settings.Texts.Certificate)), " ")
	c.Text(parts.text.Pad(6, 1.5), own, page.Style{Size: 13, Align: page.Centre, Wrap: true})
	when := parts.signature.Columns(2, 20)[0]
	when.CutBottom(5)
	c.Text(when, page.Dotted(details.Place, j.days()), page.Style{Size: 12, Anchor: page.Bottom})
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

func star(centre page.Point, radius float64) []page.Point {
	corners := make([]page.Point, 10)
	for i := range corners {
		sin, cos := math.Sincos(float64(i) * math.Pi / 5)
		reach := radius * [...]float64{1, 0.4}[i%2]
		corners[i] = page.Pt(centre.X+reach*sin, centre.Y-reach*cos)
	}
	return corners
}
