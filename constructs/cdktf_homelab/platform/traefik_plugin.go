// Package homelab does the two things to a request that Traefik has no middleware for.
package homelab

import (
	"context"
	"net"
	"net/http"
	"strings"
)

type Config struct {
	// HideCookie starts the names of the cookies that apps must not see.
	HideCookie string
	// TrustedProxies are the networks whose X-Forwarded-For is believed. X-Real-Ip then names the client.
	TrustedProxies []string
}

func CreateConfig() *Config { return &Config{} }

type plugin struct {
	next    http.Handler
	cookie  string
	proxies []*net.IPNet
}

func New(_ context.Context, next http.Handler, config *Config, _ string) (http.Handler, error) {
	made := &plugin{next: next, cookie: config.HideCookie}
	for _, text := range config.TrustedProxies {
		_, network, err := net.ParseCIDR(text)
		if err != nil {
			return nil, err
		}
		made.proxies = append(made.proxies, network)
	}
	return made, nil
}

func (p *plugin) ServeHTTP(response http.ResponseWriter, request *http.Request) {
	if p.cookie != "" {
		p.hideCookies(request.Header)
	}
	if len(p.proxies) > 0 {
		request.Header.Set("X-Real-Ip", p.client(request))
	}
	p.next.ServeHTTP(response, request)
}

// It works on the text, since Go's parser would drop or respell an app's unusual cookies.
func (p *plugin) hideCookies(header http.Header) {
	var kept []string
	for _, cookie := range strings.Split(strings.Join(header.Values("Cookie"), ";"), ";") {
		cookie = strings.TrimSpace(cookie)
		if cookie != "" && !strings.HasPrefix(cookie, p.cookie) {
			kept = append(kept, cookie)
		}
	}
	header.Del("Cookie")
	if len(kept) > 0 {
		header.Set("Cookie", strings.Join(kept, "; "))
	}
}

// The client is the last address that is not a proxy's. Any before it are the client's own words.
func (p *plugin) client(request *http.Request) string {
	address, _, _ := net.SplitHostPort(request.RemoteAddr)
	earlier := strings.Split(strings.Join(request.Header.Values("X-Forwarded-For"), ","), ",")
	for index := len(earlier) - 1; index >= 0; index-- {
		before := strings.TrimSpace(earlier[index])
		if !p.isProxy(address) || net.ParseIP(before) == nil {
			break
		}
		address = before
	}
	return address
}

func (p *plugin) isProxy(address string) bool {
	for _, network := range p.proxies {
		if network.Contains(net.ParseIP(address)) {
			return true
		}
	}
	return false
}
