package forcelist

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"boutdesk/assets/locale"
	"boutdesk/model/equipment"
	"boutdesk/model/xslices"
)

func summary(list List) string {
	return strings.Join(xslices.Map(list.Lines, func(l Line) string {
		return fmt.Sprintf("%d×%s %s%v", l.Count, equipment.Normalize(l.Names[0]), l.Crew.Skills(), l.StatedBVs)
	}), ", ")
}

const savedMail = `From: =?utf-8?q?Clara_Wei=C3=9F?= <clara@example.org>
Content-Type: multipart/mixed; boundary=b

--b
Content-Type: text/plain; charset=utf-8
Content-Transfer-Encoding: quoted-printable

Locust I=
IC =E2=80=93 3/4
--b
Content-Type: text/html

<p>Locust IIC 3/4</p>
--b
Content-Disposition: attachment; filename=star.mul

<unit/>
--b--
`

func TestAMailNamesItsSenderAndAttachments(t *testing.T) {
	if list, _ := Parse([]byte(savedMail)); !slices.Equal(list.PassedOver, []string{"star.mul", "Clara Weiß <clara@example.org>"}) {
		t.Errorf("got %q", list.PassedOver)
	}
}

var samples = map[string]string{
	"chassis,gunnery,piloting,totalBV\nBurke,3.0,4.00,2504.0":             "1×burke 3/4[2504]",
	"Mech;Variant;Pilot;Gunnery;Piloting;BV\nGriffin;GRF-1S;Sue;3;5;1500": "1×griffingrf1s 3/5[1500]",
	"My list\n\nQty,Unit,G/P\n2,Locust LCT-1V,3/4":                        "2×locustlct1v 3/4[]",
	"Einheit;Variante;Besatzung\nAtlas;AS7-D;3/4":                         "1×atlasas7d 3/4[]",
	"Atlas AS7–D – 3/4":                                                   "1×atlasas7d 3/4[]",
	"4) two Locust LCT-1V":                                                "2×locustlct1v 4/5[]",
	"Jenner JR7-D\n> Atlas AS7-D 4/5; Locust LCT-1V":                      "1×jennerjr7d 4/5[]",
	savedMail:                                               "1×locustiic 3/4[]",
	"Atlas AS7-D 3/4 2,504 BV":                              "1×atlasas7d 3/4[2504]",
	"Locust IIC 6 BV 1100":                                  "1×locustiic6 4/5[1100]",
	"Timber Wolf H (3/4)":                                   "1×timberwolfh 3/4[]",
	"Black Hawk H (3/4) 2,418 / 2,418 BV":                   "1×blackhawkh 3/4[2418 2418]",
	"2x Locust LCT-1V 4/5":                                  "2×locustlct1v 4/5[]",
	"- AS7-D Atlas, G3 P4":                                  "1×as7datlas 3/4[]",
	"> 1. Hunchback HBK-4G x2 2/3, BV: 1.749":               "2×hunchbackhbk4g 2/3[1749]",
	"Rommel Tank (AC/20) 65 tons; Saladin":                  "1×rommeltankac20 4/5[], 1×saladin 4/5[]",
	"Fire lance:\r\nAtlas AS7-D\r\nTotal: 1,897 / 6,000 BV": "1×atlasas7d 4/5[]",
	"see https://example.org/?gs=cbt&units=Alpha~BMMadCat_H:3:4,BMGrizzly|B~CVBurke":    "1×madcath 3/4[], 1×grizzly 4/5[], 1×burke 4/5[]",
	"https://example.org/?s=Atlas%20AS7-D,Locust+LCT-1V":                                "1×atlasas7d 4/5[], 1×locustlct1v 4/5[]",
	"\ufeffmodel;totalBV;chassis;piloting;gunnery\nAS7-D;2504;Atlas;4;3\n;2504;Total;;": "1×atlasas7d 3/4[2504]",
}

func TestEveryFormOfListIsRead(t *testing.T) {
	for text, want := range samples {
		list, err := Parse([]byte(text))
		if got := summary(list); err != nil || got != want {
			t.Errorf("%q reads as %s, want %s: %v", text, got, want, err)
		}
	}
	list, _ := Parse([]byte("Fire lance:\nAtlas AS7-D\nTotal: 100 tons, 1,897 / 6,000 BV"))
	if list.StatedBV != 1897 || len(list.PassedOver) != 2 {
		t.Errorf("got %+v", list)
	}
}

func TestAListThatCannotBeReadSaysWhy(t *testing.T) {
	for text, want := range map[string]string{
		"Atlas AS7-D\nLocust LCT-1V 9/5":                               "ine 2",
		"https://example.org/?gs=cbt&instance=1f3":                     "stored online",
		"https://example.org/?gs=as&units=BMAtlas:4":                   "Alpha Strike",
		"https://example.org/?s=Atlas%2":                               "cut off",
		strings.TrimSuffix(savedMail, "--b--\n"):                       "damaged",
		"From: a@example.org\nContent-Type: text/html\n\n<p>Atlas</p>": "no plain text",
		"chassis,gunnery\nAtlas,three":                                 "ine 2",
		strings.Repeat("Atlas\n", MaxLines+1):                          "up to 1,000 lines",
		strings.Repeat("x", MaxBytes+1):                                "larger than 2 MB",
	} {
		if _, err := Parse([]byte(text)); err == nil || !strings.Contains(locale.For(locale.English).Error(err), want) {
			t.Errorf("%.40q: got %v, want %q", text, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	for text := range samples {
		f.Add([]byte(text))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		list, _ := Parse(data)
		for _, line := range list.Lines {
			if len(line.Names) == 0 || line.Count < 1 || line.Crew.Check() != nil {
				t.Errorf("an impossible line: %+v", line)
			}
		}
	})
}
