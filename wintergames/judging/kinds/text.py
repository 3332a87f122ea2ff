"""The usual kind: a program gets input, arguments or files, and prints or writes its answer."""

from wintergames.judging.kinds.kind import Kind


class Text(Kind):
    """The kind that overrides none of the steps of judging."""

    @property
    def takes_generated_inputs(self) -> bool:
        """Whether anything that the program is given can vary."""
        event, folder = self.event, self.event.folder
        return event.input == "text" or bool(folder.needs or folder.optional or event.takes_args)
