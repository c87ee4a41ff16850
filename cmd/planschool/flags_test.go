package main

import (
	"fmt"
	"testing"
)

func TestSiteURL(t *testing.T) {
	for typed, want := range map[string]string{
		"https://plans.example.com":       "https://plans.example.com",
		" HTTPS://Plans.Example.com:443/": "https://plans.example.com",
		"http://plans.example.com:8080/":  "http://plans.example.com:8080",
		"plans.example.com":               "refused",
		"https://example.com/plans":       "refused",
	} {
		var flag siteURL
		got := "refused"
		if flag.UnmarshalText([]byte(typed)) == nil {
			got = flag.url.String()
		}
		if got != want {
			t.Errorf("%q: got %s, want %s", typed, got, want)
		}
	}
}

func TestNetworks(t *testing.T) {
	for typed, want := range map[string]string{
		"":                            "[]",
		"127.0.0.1":                   "[127.0.0.1/32]",
		"10.0.0.0/8, ::1 fd00::/8,":   "[10.0.0.0/8 ::1/128 fd00::/8]",
		"::ffff:192.0.2.1":            "[192.0.2.1/32]",
		"::ffff:10.0.0.0/104":         "[10.0.0.0/8]",
		"127.0.0.1,proxy.example.com": "refused",
	} {
		var flag networks
		got := "refused"
		if flag.UnmarshalText([]byte(typed)) == nil {
			got = fmt.Sprint(flag)
		}
		if got != want {
			t.Errorf("%q: got %s, want %s", typed, got, want)
		}
	}
}
