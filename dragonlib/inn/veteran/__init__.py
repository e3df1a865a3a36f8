"""The best bot: a linear policy over what each option would do, trained by self-play."""
