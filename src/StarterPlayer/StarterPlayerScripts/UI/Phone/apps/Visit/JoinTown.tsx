import React, { useRef } from "@rbxts/react";
import { tr } from "client/State/language";
import { joinTown } from "client/UI/actions";
import { Box, Button, Label, less, List, pin, px, TextField, wide } from "client/UI/kit";
import { visitText } from "shared/Locale/social";

const EXAMPLE = "BCD 347";

/** It keeps to the top of the page, since a phone's keyboard covers the rest. */
export function JoinTown(): React.Element {
	const typed = useRef("");
	const join = (): void => joinTown(typed.current);
	return (
		<Box size={less(24, 8)} {...pin("bottom")}>
			<List direction="column" gap={12} />
			<Label order={1} text={tr(visitText.typeCode)} textSize="key" size={wide(44)} />
			<TextField
				name="Code"
				order={2}
				size={px(240, 48)}
				placeholder={EXAMPLE}
				onChange={(text) => (typed.current = text)}
				onSubmit={join}
			/>
			<Button name="Submit" order={3} text={tr(visitText.join)} size={px(180, 48)} onPress={join} />
		</Box>
	);
}
