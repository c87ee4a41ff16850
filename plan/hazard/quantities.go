package hazard

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/planschool/planschool/plan/model"
)

// quantity is a number in the base unit of what it measures.
type quantity struct {
	amount  float64
	measure string
}

// units are in lower case, but for M: to Kubernetes 500m is half a core, and 500M is megabytes.
var units = map[string]quantity{
	"": {1, ""}, "m": {1e-3, ""}, "%": {1, "share"},
	"k": {1 << 10, "bytes"}, "M": {1 << 20, "bytes"}, "g": {1 << 30, "bytes"}, "t": {1 << 40, "bytes"}, "p": {1 << 50, "bytes"},
	"s": {1, "time"}, "h": {3600, "time"}, "d": {86400, "time"},
}

// machineSizes are in units of one large machine.
var machineSizes = map[string]float64{"nano": 1. / 16, "micro": 1. / 8, "small": 1. / 4, "medium": 1. / 2, "large": 1, "xlarge": 2}

// readQuantity reads 500, 32G, 1Ti, 250m, 720h or db.r6g.4xlarge.
func readQuantity(text string) (quantity, bool) {
	if dot := strings.LastIndexByte(text, '.'); dot >= 0 {
		size := strings.TrimLeft(text[dot+1:], "0123456789")
		if amount, ok := machineSizes[size]; ok {
			times, _ := strconv.ParseFloat(strings.TrimSuffix(text[dot+1:], size), 64) // 0 if there is no number
			return quantity{amount * max(times, 1), "machines"}, true
		}
	}
	suffix := strings.TrimLeft(text, "-0123456789.")
	number, err := strconv.ParseFloat(strings.TrimSuffix(text, suffix), 64)
	name := strings.TrimSpace(suffix)
	if short := strings.TrimRight(name, "iBb"); short != name && strings.EqualFold(short, "m") || name == "M" {
		name = "M"
	} else {
		name = strings.ToLower(short)
	}
	unit, ok := units[name]
	return quantity{number * unit.amount, unit.measure}, ok && err == nil
}

// sizes reads both sides of an edit in one unit.
func (r *rule) sizes(e *edit) (before, after float64, ok bool) {
	x, xOK := readQuantity(e.Before.Text)
	y, yOK := readQuantity(e.After.Text)
	if fits(r.Unlimited, e.Before) {
		x, xOK = quantity{math.Inf(1), y.measure}, true
	}
	if fits(r.Unlimited, e.After) {
		y, yOK = quantity{math.Inf(1), x.measure}, true
	}
	return x.amount, y.amount, xOK && yOK && x.measure == y.measure
}

func (r *rule) isBelow(v model.Value) bool {
	q, ok := readQuantity(v.Text)
	return r.Below == 0 || ok && q.amount < r.Below
}

// versionNumbers reads 15.4, POSTGRES_15 or v1.29.3-gke.1 as its numbers.
func versionNumbers(version string) []int {
	var numbers []int
	for digits := range strings.FieldsFuncSeq(version, func(r rune) bool { return r < '0' || r > '9' }) {
		if n, err := strconv.Atoi(digits); err == nil {
			numbers = append(numbers, n)
		}
	}
	return numbers
}

// versionRises compares the first length numbers of a version.
func versionRises(a *model.Attribute, length int) bool {
	before, after := versionNumbers(a.Before.Text), versionNumbers(a.After.Text)
	length = min(length, len(before), len(after))
	return slices.Compare(after[:length], before[:length]) > 0
}

// sqlReleaseLength is how many numbers name a major release: one for
// PostgreSQL since 10, and two for MySQL, MariaDB and older PostgreSQL. Text
// hides an unchanged engine, so the version's own form has to tell them apart.
func sqlReleaseLength(c *model.Change, a *model.Attribute) int {
	numbers := versionNumbers(a.Before.Text)
	if len(numbers) > 2 || len(numbers) > 0 && numbers[0] < 10 || attributeAt(c, "engine").After.Text == "mariadb" {
		return 2
	}
	return 1
}
