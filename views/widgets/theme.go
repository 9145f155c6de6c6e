package widgets

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"boutdesk/assets"
)

// The theme's own colours, beside Fyne's.
const (
	ColorSurface   fyne.ThemeColorName = "surface"
	ColorStripe    fyne.ThemeColorName = "stripe"
	ColorMuted     fyne.ThemeColorName = "muted"
	ColorRail      fyne.ThemeColorName = "rail"
	ColorRailText  fyne.ThemeColorName = "railText"
	ColorRailFocus fyne.ThemeColorName = "railFocus"
	ColorBrand     fyne.ThemeColorName = "brand"
)

// The measures that keep the spacing even.
const (
	Gap           = 8
	WideGap       = 16
	ControlHeight = 30
	Radius        = 5

	SmallText   = 13
	BodyText    = 15
	HeadingText = 17
	TitleText   = 23
)

// palette holds each colour as 0xRRGGBBAA, light and then dark.
var palette = map[fyne.ThemeColorName][2]uint32{
	theme.ColorNameBackground:          {0xf1f3f5ff, 0x161b21ff},
	theme.ColorNameButton:              {0xffffffff, 0x2b343eff},
	theme.ColorNameDisabledButton:      {0xe9ecefff, 0x20272fff},
	theme.ColorNameDisabled:            {0x76818cff, 0x7f8b97ff},
	theme.ColorNameError:               {0xb4281eff, 0xff8f85ff},
	theme.ColorNameFocus:               {0x14688a30, 0x62bde040},
	theme.ColorNameForeground:          {0x1b242dff, 0xe6ebf0ff},
	theme.ColorNameForegroundOnError:   {0xffffffff, 0x10151aff},
	theme.ColorNameForegroundOnPrimary: {0xffffffff, 0x10151aff},
	theme.ColorNameHeaderBackground:    {0xe9edf0ff, 0x28313aff},
	theme.ColorNameHover:               {0x1b242d12, 0xffffff14},
	theme.ColorNameInputBackground:     {0xffffffff, 0x141920ff},
	theme.ColorNameInputBorder:         {0xb4bec7ff, 0x4a5662ff},
	theme.ColorNameMenuBackground:      {0xffffffff, 0x28313aff},
	theme.ColorNameOverlayBackground:   {0xffffffff, 0x222a33ff},
	theme.ColorNamePlaceHolder:         {0x76818cff, 0x7f8b97ff},
	theme.ColorNamePressed:             {0x1b242d24, 0xffffff28},
	theme.ColorNamePrimary:             {0x14688aff, 0x62bde0ff},
	theme.ColorNameScrollBar:           {0x1b242d60, 0xffffff60},
	theme.ColorNameScrollBarBackground: {0x1b242d0c, 0xffffff0c},
	theme.ColorNameSelection:           {0x1e8cb938, 0x62bde040},
	theme.ColorNameSeparator:           {0xd9dfe4ff, 0x333d48ff},
	theme.ColorNameShadow:              {0x10151a30, 0x00000060},
	theme.ColorNameSuccess:             {0x1d7440ff, 0x6fd096ff},
	theme.ColorNameWarning:             {0x955800ff, 0xf0b858ff},
	ColorSurface:                       {0xffffffff, 0x1e252dff},
	ColorStripe:                        {0xf7f9faff, 0x222a33ff},
	ColorMuted:                         {0x586571ff, 0x9eabb7ff},
	ColorRail:                          {0x1c2833ff, 0x0e1216ff},
	ColorRailText:                      {0xdde5ecff, 0xd3dce4ff},
	ColorRailFocus:                     {0x31434fff, 0x26303aff},
	ColorBrand:                         {0xf2a93bff, 0xf2a93bff},
}

var sizes = map[fyne.ThemeSizeName]float32{
	theme.SizeNameText:           BodyText,
	theme.SizeNameCaptionText:    SmallText,
	theme.SizeNameSubHeadingText: HeadingText,
	theme.SizeNameHeadingText:    TitleText,
	theme.SizeNameInnerPadding:   6,
	theme.SizeNameInlineIcon:     18,
	theme.SizeNameInputRadius:    Radius,
	theme.SizeNameScrollBar:      10,
	theme.SizeNameScrollBarSmall: 5,
}

// The screen uses the typeface of the paper; being narrow, it also leaves room for German.
var (
	regularFont = fyne.NewStaticResource("RobotoCondensed-Regular.ttf", []byte(assets.FontRegular))
	boldFont    = fyne.NewStaticResource("RobotoCondensed-Bold.ttf", []byte(assets.FontBold))
)

// Theme is Boutdesk's look. The empty Theme is the light one.
type Theme string

// The themes that the user can choose.
const (
	SystemTheme Theme = "system"
	LightTheme  Theme = "light"
	DarkTheme   Theme = "dark"
)

// Color implements fyne.Theme.
func (t Theme) Color(name fyne.ThemeColorName, variant fyne.ThemeVariant) color.Color {
	pair, ok := palette[name]
	if !ok {
		return theme.DefaultTheme().Color(name, variant)
	}
	rgba := pair[0]
	if t == DarkTheme || t == SystemTheme && variant == theme.VariantDark {
		rgba = pair[1]
	}
	return color.NRGBA{R: uint8(rgba >> 24), G: uint8(rgba >> 16), B: uint8(rgba >> 8), A: uint8(rgba)}
}

// Font implements fyne.Theme.
func (Theme) Font(style fyne.TextStyle) fyne.Resource {
	switch {
	case style.Monospace || style.Symbol:
		return theme.DefaultTheme().Font(style)
	case style.Bold:
		return boldFont
	}
	return regularFont
}

// Icon implements fyne.Theme.
func (Theme) Icon(name fyne.ThemeIconName) fyne.Resource { return theme.DefaultTheme().Icon(name) }

// Size implements fyne.Theme.
func (Theme) Size(name fyne.ThemeSizeName) float32 {
	if size, ok := sizes[name]; ok {
		return size
	}
	return theme.DefaultTheme().Size(name)
}

// Tone is what a text's colour means. Colour is never the only signal: say it in words too.
type Tone fyne.ThemeColorName

// The tones. Any colour of the theme can be converted to one.
const (
	Normal Tone = ""
	Muted       = Tone(ColorMuted)
	Accent      = Tone(theme.ColorNamePrimary)
	Good        = Tone(theme.ColorNameSuccess)
	Warn        = Tone(theme.ColorNameWarning)
	Bad         = Tone(theme.ColorNameError)
)

func (t Tone) name() fyne.ThemeColorName {
	if t == Normal {
		return theme.ColorNameForeground
	}
	return fyne.ThemeColorName(t)
}

// Color is the tone's colour for text and lines.
func (t Tone) Color() color.Color { return theme.Color(t.name()) }

// Tint is a pale version of the tone, for backgrounds.
func (t Tone) Tint() color.Color {
	tint, _ := color.NRGBAModel.Convert(t.Color()).(color.NRGBA)
	tint.A = 0x20
	return tint
}

// Paint returns a theme icon in this tone.
func (t Tone) Paint(icon fyne.Resource) fyne.Resource {
	if icon == nil {
		return nil
	}
	return theme.NewColoredResource(icon, t.name())
}

// Icon is the sign that goes with the tone.
func (t Tone) Icon() fyne.Resource {
	switch t {
	case Good:
		return theme.ConfirmIcon()
	case Warn:
		return theme.WarningIcon()
	case Bad:
		return theme.ErrorIcon()
	default:
		return theme.InfoIcon()
	}
}
