package main

import (
	"fmt"
	"net/netip"
	"net/url"
	"strings"
)

// siteURL is a flag that holds a site's scheme and host. Its url is nil if it is not given.
type siteURL struct{ url *url.URL }

func (s *siteURL) UnmarshalText(text []byte) error {
	if len(text) == 0 {
		return nil
	}
	parsed, err := url.Parse(strings.TrimSpace(string(text)))
	if err != nil || parsed.Host == "" || parsed.Scheme != "http" && parsed.Scheme != "https" {
		return fmt.Errorf("it must look like https://plans.example.com, not %q", text)
	}
	if strings.Trim(parsed.Path, "/") != "" {
		return fmt.Errorf("the site needs a host name to itself, and cannot live under %s", parsed.Path)
	}
	// Browsers leave the usual port out of the origin that a form is checked against.
	usualPort := map[string]string{"http": ":80", "https": ":443"}[parsed.Scheme]
	s.url = &url.URL{Scheme: parsed.Scheme, Host: strings.ToLower(strings.TrimSuffix(parsed.Host, usualPort))}
	return nil
}

// networks is a flag that lists addresses and ranges of them.
type networks []netip.Prefix

func (n *networks) UnmarshalText(text []byte) error {
	for entry := range strings.FieldsSeq(strings.ReplaceAll(string(text), ",", " ")) {
		prefix, err := netip.ParsePrefix(entry)
		if address, notBare := netip.ParseAddr(entry); notBare == nil {
			prefix, err = address.Unmap().Prefix(address.Unmap().BitLen())
		}
		if err != nil {
			return fmt.Errorf("%q is not an address such as 127.0.0.1, or a range such as 10.0.0.0/8", entry)
		}
		if mappedBits := prefix.Bits() - 96; prefix.Addr().Is4In6() && mappedBits >= 0 { // peers are compared as IPv4
			prefix = netip.PrefixFrom(prefix.Addr().Unmap(), mappedBits)
		}
		*n = append(*n, prefix)
	}
	return nil
}
