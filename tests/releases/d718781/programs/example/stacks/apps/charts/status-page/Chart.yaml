apiVersion: v2
name: status-page
description: Serves one line of text.
version: 0.1.0
