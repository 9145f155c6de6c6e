package cli

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"boutdesk/app/sharedtest"
)

var (
	markdownLink    = regexp.MustCompile(`\]\(([^)#:]*)(?:#([^)]*))?\)`)
	markdownHeading = regexp.MustCompile(`(?m)^#+ (.*)$`)
	notInAnchor     = regexp.MustCompile(`[^\pL\pN -]`)
)

func anchorsOf(page string) (anchors []string) {
	for _, heading := range markdownHeading.FindAllStringSubmatch(page, -1) {
		anchors = append(anchors, strings.ReplaceAll(notInAnchor.ReplaceAllString(strings.ToLower(heading[1]), ""), " ", "-"))
	}
	return anchors
}

func TestTheManualsLinksLeadSomewhere(t *testing.T) {
	readme := filepath.Join(sharedtest.Root(t), "README.md")
	pages, _ := filepath.Glob(filepath.Join(sharedtest.Root(t), "docs", "*.md"))
	var listed []string
	for _, path := range append([]string{readme}, pages...) {
		page, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		for _, link := range markdownLink.FindAllStringSubmatch(string(page), -1) {
			target := path
			if link[1] != "" {
				target = filepath.Join(filepath.Dir(path), link[1])
			}
			if path == readme {
				listed = append(listed, target)
			}
			if text, err := os.ReadFile(target); err != nil || link[2] != "" && !slices.Contains(anchorsOf(string(text)), link[2]) {
				t.Errorf("%s: the link %s leads nowhere", path, link[0][1:])
			}
		}
		if !slices.Contains(listed, path) && path != readme {
			t.Errorf("the README does not list %s", path)
		}
	}
}
