// Package datasets holds the built-in plans, and loads any folder laid out as they are.
package datasets

import (
	"crypto/sha256"
	"embed"
	"encoding/hex"
	"errors"
	"io/fs"
	"regexp"
	"strings"

	"github.com/planschool/planschool/internal/contentfile"
	"github.com/planschool/planschool/plan"
)

//go:embed plans
var builtin embed.FS

// maxPlan is the size of the largest plan in a dataset, in bytes.
const maxPlan = 64 << 20

var validName = regexp.MustCompile(`^[A-Za-z0-9][A-Za-z0-9_-]*$`)

// Origin says how a dataset's plan came to be.
type Origin string

// The origins.
const (
	Recorded Origin = "recorded" // by a real tool, against what it had really applied
	Offline  Origin = "offline"  // by a real tool and provider, against an invented state
	Written  Origin = "written"  // by us, in the tool's layout
	Uploaded Origin = "uploaded" // by an instructor
)

// About is a dataset's dataset.yaml.
type About struct {
	Title       string `yaml:"title"`
	Description string `yaml:"description,omitempty"` // Markdown
	Number      int    `yaml:"number,omitempty"`      // the pull request's
	Origin      Origin `yaml:"origin,omitempty"`
	Tool        string `yaml:"tool,omitempty"`
	// Unlisted keeps a plan off the site, as a hidden test or an answer must be.
	Unlisted bool `yaml:"unlisted,omitempty"`
}

// Dataset is a plan with the pull request that it came from.
type Dataset struct {
	About
	ID     string // group/name
	Digest string // changes when the plan or its title does

	Diff string
	JSON []byte // nil if there is only text
	Text []byte // nil if there is only JSON

	Plan    *plan.Plan // read from the JSON if there is any
	Printed *plan.Plan // the reading that has Lines, which are ours if Text is nil
}

// Builtin loads the embedded datasets, which are grouped by tool.
func Builtin() ([]*Dataset, error) {
	root := contentfile.Dir{FS: builtin, Name: "datasets"}.Sub("plans")
	tools, err := root.List()
	if err != nil {
		return nil, err
	}
	var all []*Dataset
	for _, tool := range tools {
		dir := root.Sub(tool.Name())
		group, err := Load(dir.FS, dir.Name, tool.Name())
		if err != nil {
			return nil, err
		}
		all = append(all, group...)
	}
	return all, nil
}

// Load reads each folder of fsys as the dataset group/FOLDER. Errors call fsys
// by name, and come with the datasets that did load.
func Load(fsys fs.FS, name, group string) ([]*Dataset, error) {
	dir := contentfile.Dir{FS: fsys, Name: name}
	entries, err := dir.List()
	if err != nil {
		return nil, err
	}
	var loaded []*Dataset
	var mistakes []error
	for _, entry := range entries {
		if !entry.IsDir() || !validName.MatchString(entry.Name()) {
			mistakes = append(mistakes, dir.Errorf(entry.Name(), 0,
				"each plan needs a folder named with letters, digits and dashes, which holds dataset.yaml and plan.json or plan.txt"))
			continue
		}
		dataset := &Dataset{ID: group + "/" + entry.Name()}
		if err := dataset.read(dir.Sub(entry.Name())); err != nil {
			mistakes = append(mistakes, err)
			continue
		}
		loaded = append(loaded, dataset)
	}
	return loaded, errors.Join(mistakes...)
}

func (d *Dataset) read(dir contentfile.Dir) (err error) {
	if d.About, err = readAbout(dir); err != nil {
		return err
	}
	diff, err := dir.ReadIfPresent("change.diff", contentfile.MaxText)
	if err != nil {
		return err
	}
	d.Diff = string(diff)
	if d.JSON, d.Plan, err = readPlan(dir, "plan.json"); err != nil {
		return err
	}
	if d.Text, d.Printed, err = readPlan(dir, "plan.txt"); err != nil {
		return err
	}
	switch {
	case d.Plan == nil && d.Printed == nil:
		return dir.Errorf(".", 0, "this dataset has no plan; add plan.json or plan.txt")
	case d.Plan == nil:
		d.Plan = d.Printed
	case d.Printed == nil:
		d.Printed = d.Plan.Printed()
	}

	digest := sha256.New()
	for _, part := range [][]byte{d.JSON, d.Text, []byte(d.Title)} {
		digest.Write(part)
	}
	d.Digest = hex.EncodeToString(digest.Sum(nil))
	return nil
}

func readAbout(dir contentfile.Dir) (About, error) {
	const name = "dataset.yaml"
	about := About{Origin: Uploaded}
	file, err := dir.Read(name, contentfile.MaxText)
	if err != nil {
		return about, err
	}
	if err := contentfile.Decode(file, &about); err != nil {
		return about, dir.YAMLError(name, err)
	}
	if strings.TrimSpace(about.Title) == "" {
		return about, dir.Errorf(name, contentfile.LineOf(file, "title"), "give the dataset a title")
	}
	switch about.Origin = Origin(strings.ToLower(string(about.Origin))); about.Origin {
	case Recorded, Offline, Written, Uploaded:
		return about, nil
	default:
		return about, dir.Errorf(name, contentfile.LineOf(file, "origin"), "origin is recorded, offline, written or uploaded")
	}
}

func readPlan(dir contentfile.Dir, name string) ([]byte, *plan.Plan, error) {
	file, err := dir.ReadIfPresent(name, maxPlan)
	if file == nil {
		return nil, nil, err
	}
	plans, err := plan.Parse(file)
	if err != nil {
		return nil, nil, dir.Errorf(name, 0, "%v", err)
	}
	if len(plans) != 1 {
		return nil, nil, dir.Errorf(name, 0, "this file holds %d plans; give each a dataset of its own", len(plans))
	}
	return file, plans[0], nil
}
