import React, { useEffect } from "@rbxts/react";
import { playCue } from "client/Controllers/AudioController";
import { type Toast, toasts } from "client/State/toasts";
import { useAtom } from "./hooks";
import { Icon, Label, Layer, less, Panel, pin, px } from "./kit";
import { Depth, Palette, tint } from "./theme";

const HEIGHT = 38;

function Line({ toast, row }: { readonly toast: Toast; readonly row: number }): React.Element {
	useEffect(() => {
		if (toast.isRefusal) playCue("denied");
	}, []);
	return (
		<Panel
			size={px(304, HEIGHT)}
			{...pin("top", 0, 9 + row * (HEIGHT + 12))}
			color={toast.isRefusal ? tint(Palette.pink) : Palette.white}
			radius="round"
		>
			<Icon emoji={toast.icon} size={22} {...pin("left", 10)} />
			<Label text={toast.text} textSize="small" size={less(48, 0)} position={px(36, 0)} />
		</Panel>
	);
}

/** In the free middle of the top bar, where they cover nothing of ours. */
export function Toasts(): React.Element {
	return (
		<Layer name="Toasts" depth={Depth.toast} insets="DeviceSafeInsets">
			{useAtom(toasts).map((toast, row) => (
				<Line key={`Toast${toast.id}`} toast={toast} row={row} />
			))}
		</Layer>
	);
}
