package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"
)

// family lists the folders in /proc of the server and its living children. Where there are none, these measures are 0.
func (s *server) family() []string {
	family := []string{fmt.Sprint("/proc/", s.process.Process.Pid)}
	lists, _ := filepath.Glob(family[0] + "/task/*/children")
	for _, list := range lists {
		children, _ := os.ReadFile(list)
		for child := range strings.FieldsSeq(string(children)) {
			family = append(family, "/proc/"+child)
		}
	}
	return family
}

// peakMiB is the most memory that the server has had resident, and what its children have now apart from the program that they share.
func (s *server) peakMiB() int {
	total, measure := 0, "VmHWM:"
	for _, process := range s.family() {
		status, _ := os.ReadFile(process + "/status")
		_, rest, _ := strings.Cut(string(status), measure)
		var kib int
		_, _ = fmt.Sscan(rest, &kib)
		total, measure = total+kib, "RssAnon:"
	}
	return total >> 10
}

// processorTime is what the server and its children, living or ended, have used.
func (s *server) processorTime() (used time.Duration) {
	const tick, first = 10 * time.Millisecond, 11 // after the name come utime, stime, cutime and cstime
	for _, process := range s.family() {
		stat, _ := os.ReadFile(process + "/stat")
		_, afterName, _ := strings.Cut(string(stat), ") ")
		if fields := strings.Fields(afterName); len(fields) > first+4 {
			for _, field := range fields[first : first+4] {
				ticks, _ := strconv.Atoi(field)
				used += time.Duration(ticks) * tick
			}
		}
	}
	return used
}
