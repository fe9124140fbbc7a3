import { serve } from "../../work/serve.js";
import { parseDraft } from "./draft.js";

serve(parseDraft);
