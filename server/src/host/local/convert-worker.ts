import { convert } from '../encoder/convert';
import { serve } from './serve';

serve((job: Parameters<typeof convert>) => convert(...job));
