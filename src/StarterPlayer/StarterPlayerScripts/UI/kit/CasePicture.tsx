import React, { useEffect, useRef } from "@rbxts/react";
import { drawCase } from "shared/CaseBuilder";
import { packRecipe } from "shared/Rules/packedRecipe";
import type { CaseRecipe } from "shared/Types";
import { placed, type Placement } from "./placement";

/** A case's back, as large as fits. */
export function CasePicture(props: Placement & { readonly recipe: CaseRecipe }): React.Element {
	const frame = useRef<Frame>();
	const picture = useRef<Frame>();
	useEffect(() => {
		// A frame late, so that the frame in which a screen opens does not pay for its pictures too.
		const drawing = task.delay(0, () => {
			picture.current?.Destroy();
			picture.current = frame.current && drawCase(frame.current, props.recipe);
		});
		return () => task.cancel(drawing);
	}, [packRecipe(props.recipe)]);
	return <frame key="CasePicture" ref={frame} {...placed(props)} BackgroundTransparency={1} />;
}
