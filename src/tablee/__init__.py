"""Tablée: a self-hosted home for Huns and Top That!"""
